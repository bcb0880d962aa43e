"""The text layer of a PDF, with paragraphs and note marks found from where things stand."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

import pypdfium2 as pdfium

from wordpaths.errors import InputError
from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import BLOCK, PAGE_BREAK, laid_out
from wordpaths.text.settings import MAX_BOOK_BYTES, MAX_BOOK_FILES

# PDFium gives one of these, and no line end, for a hyphen at a line's end.
_LINE = re.compile(
    r"[^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?(?P<hyphen>[\x02\ufffe])?"
)
_DIGITS = re.compile(r"\d{1,3}")
_LABEL = re.compile(r"\[?(\d+|[*†])")
_FEWEST_CHARACTERS = 100  # on a page; a scan's may have a stamp or a number
_SMALLER = 0.9  # type below this share of the usual size is of notes


class Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    size: float


def pdf_text(data: bytes, left_out: LeftOut) -> str:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            pages = _pages(document)
    except pdfium.PdfiumError as error:
        cause = "encrypted" if "password" in str(error) else "broken"
        raise InputError(f"this PDF is {cause}. Use a sound copy without a password.") from None
    sizes: Counter[float] = Counter()
    for lines in pages:
        for line in lines:
            sizes[round(line.size, 1)] += len(line.text)
    size = max(sizes, key=sizes.__getitem__, default=0)
    steps = [a.bottom - b.bottom for lines in pages for a, b in pairwise(lines)]
    # Wrapped lines are one step apart, and so are any two in a book without wraps.
    step = min(median(steps or [0]), 2.5 * size)
    texts = (_paragraphs(_without_footnotes(lines, size, left_out), step) for lines in pages)
    return f"\n{PAGE_BREAK}\n".join(map(laid_out, texts))


def _pages(document: Any) -> list[list[Line]]:
    too_large = InputError(
        f"this PDF is over the limit of {MAX_BOOK_FILES:,} pages or {MAX_BOOK_BYTES // 10**6} "
        "million characters. Split it into volumes."
    )
    if len(document) > MAX_BOOK_FILES:
        raise too_large
    pages, characters, scanned = [], 0, 0
    for page in document:
        with closing(page), closing(page.get_textpage()) as layer:
            if (characters := characters + layer.count_chars()) > MAX_BOOK_BYTES:
                raise too_large
            pages.append(list(_lines(layer)))
            if layer.count_chars() < _FEWEST_CHARACTERS:
                scanned += any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    if not characters or scanned > len(pages) / 2:
        raise InputError(
            "this PDF is a scan without a text layer. Run OCR on it first, or use the text."
        )
    return pages


def _lines(layer: Any) -> Iterator[Line]:
    text = layer.get_text_range()

    def box(position: int) -> tuple[float, float, float, float]:
        units = len(text[:position].encode("utf-16-le", "surrogatepass")) // 2
        index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(layer, units)
        return tuple(layer.get_charbox(max(index, 0), loose=True))

    for found in _LINE.finditer(text):
        start, end = found.span()
        letters = [i for i in (start, (start + end) // 2, end - 1) if not text[i].isspace()]
        boxes = list(map(box, letters))
        _, bottom, _, top = max(boxes, key=lambda one: one[3] - one[1])
        line = found[0][:-1] + "-" if found["hyphen"] else found[0]
        for digits in reversed(list(_DIGITS.finditer(line))):
            _, low, _, high = box(start + digits.start())
            if high - low < _SMALLER * (top - bottom) and low > bottom + 0.2 * (top - bottom):
                line = f"{line[: digits.start()].rstrip()}[{digits[0]}]{line[digits.end() :]}"
        yield Line(line, boxes[0][0], boxes[-1][2], bottom, top - bottom)


def _without_footnotes(lines: list[Line], size: float, left_out: LeftOut) -> list[Line]:
    """They start with a label that is raised or in small type, below the text that calls them."""
    for index, line in enumerate(lines):
        if not (index and (label := _LABEL.match(line.text))):
            continue
        below = [one for one in lines[index:] if one.bottom <= line.bottom]
        is_small = all(one.size <= _SMALLER * size or len(one.text) < 20 for one in below)
        is_called = any(f"[{label[1]}]" in one.text for one in lines[:index])
        is_raised = label[0].startswith("[") or line.size <= _SMALLER * size
        is_note = is_raised and (is_called or (is_small and len(line.text) > 20))
        if is_note and left_out.takes(Why.NOTE, " ".join(one.text for one in below)):
            return [one for one in lines if one not in below]
    return lines


def _paragraphs(lines: list[Line], step: float) -> str:
    if not lines:
        return ""
    rights = sorted(line.right for line in lines)
    margin = rights[len(rights) * 9 // 10]
    pieces = [lines[0].text]
    for line, following in pairwise(lines):
        # Text without spaces is cut anywhere.
        word = len(following.text.split()[0]) if " " in line.text.strip() else 1
        width = (following.right - following.left) / len(following.text)
        is_full = line.right + (1.3 * word + 2) * width > margin
        is_indented = following.left > line.left + 0.5 * line.size
        drop = line.bottom - following.bottom
        is_same_line = abs(drop) < 0.5 * line.size
        is_wrap = is_full and not is_indented and drop < 1.25 * step
        pieces += ["\n" if is_wrap or is_same_line else BLOCK, following.text]
    return "".join(pieces)
