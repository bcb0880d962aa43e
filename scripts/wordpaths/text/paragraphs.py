"""From cleaned lines to paragraphs."""

import unicodedata
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import regex

from wordpaths.text.lines import SOFT_BREAK, join_lines
from wordpaths.text.wrapping import Flags, LineEnds, find_wraps

_SPACES = regex.compile(r"[^\S ]\s*| \s+")
_LETTER = regex.compile(r"[\p{L}\p{Nd}]")
_NOT_CAPITAL = regex.compile(r"[\p{Ll}\p{Lo}]")
_PUNCTUATION = regex.compile(r"[，。、；：！？．,.;:!?…﹐-﹗︐-︙｡､]")
_NEVER_FIRST = regex.compile(r"[，。、；：！？．﹐-﹗」』）》](?![。．])")
_SENTENCE_END = regex.compile(r"""[.!?…。．！？][”’」』"')）]*$""")
_NEW_SPEAKER = regex.compile(r"""[.!?…。．！？][”’」』"']\n[“‘「『"']""")
_RUNS_ON = regex.compile(r"^(?=.{45}).* \p{Ll}+,?\n(?:\p{Lu}\p{Ll}|I |\d)")
_AMBIGUOUS_WIDTH = "“”‘’…—─·○□"  # one column or two, as the font has it
_LONGER_THAN_VERSE = 30


def split_paragraphs(text: str, unspaced: bool) -> tuple[list[str], int]:
    """The paragraphs, each on one line with single spaces, and the number of wraps undone.

    `unspaced` says that lines may be cut anywhere and are joined with nothing.
    """
    lines, gaps, soft = _lines(text)
    if not lines:
        return [], 0
    ends = _describe(lines, gaps, unspaced)
    goes_on = ends.mid_sentence
    if not unspaced:
        goes_on = goes_on | (~ends.sentence_end & _flags(line[0].islower() for line in lines[1:]))
    goes_on = _flags(soft) & (
        goes_on | _flags(map(_runs_over_page, lines, lines[1:], soft, strict=False))
    )
    wraps = find_wraps(ends, unspaced) | goes_on
    wraps |= _flags(_is_plainly_cut(a, b, unspaced) for a, b in pairwise(map(str.strip, lines)))
    width = None if unspaced else _width_if_cut_in_words(ends, wraps, lines)
    if width:
        wraps &= ends.length[0] >= width - 2
        lines = [line.rstrip().ljust(width) for line in lines]
    else:
        lines = _trim_unspaced(lines) if unspaced else [line.strip() for line in lines]
    starts = [0, *(np.flatnonzero(~wraps) + 1), len(lines)]
    groups = (lines[start:end] for start, end in pairwise(starts))
    joined = ("".join(group) if width else join_lines(group, unspaced) for group in groups)
    paragraphs = [unicodedata.normalize("NFC", _SPACES.sub(" ", text).strip()) for text in joined]
    return paragraphs, int(wraps.sum())


def _lines(text: str) -> tuple[list[str], list[int], list[bool]]:
    """The lines with text; and between them, the blank lines and whether the break is soft."""
    lines, gaps, soft = [], [], []
    gap, is_soft = 0, False
    for line in text.split("\n"):
        if line == SOFT_BREAK:
            is_soft = True
        elif not line.strip():
            gap += 1
        else:
            lines.append(line)
            gaps.append(0 if is_soft else min(gap, 4))
            soft.append(is_soft)
            gap, is_soft = 0, False
    return lines, gaps[1:], soft[1:]


def _is_plainly_cut(before: str, after: str, unspaced: bool) -> bool:
    if unspaced:
        return bool(_NEVER_FIRST.match(after))
    return before[-1] in "-‐¬" and before[-2:-1].isalpha() and after[0].islower()


def _runs_over_page(before: str, after: str, is_soft: bool) -> bool:
    """A long line in mid-sentence goes on after a page's end, even with a capital."""
    return is_soft and bool(_RUNS_ON.search(f"{before.rstrip()[-60:]}\n{after.lstrip()[:2]}"))


def _flags(values: Iterable[object]) -> Flags:
    return np.fromiter(map(bool, values), dtype=bool)


def _describe(lines: list[str], gaps: list[int], unspaced: bool) -> LineEnds:
    texts = [line.strip() for line in lines]
    pairs = list(pairwise(texts))
    indents = np.array(
        [_widths(line[: len(line) - len(line.lstrip())].expandtabs(4))[0] for line in lines]
    )
    measure = _widths if unspaced else lambda line: (len(line),)
    firsts = [text[0] if unspaced else " " + text[:40].split()[0] for text in texts]
    length = np.array([measure(line.rstrip()) for line in lines]).T[:, :-1]
    reach = length + np.array([measure(first) for first in firsts]).T[:, 1:]
    is_indented = (indents[1:] >= 2) & (indents[1:] >= indents[:-1])
    marks = [_PUNCTUATION.search(text) if unspaced else None for text in texts[:-1]]
    shape = np.array([mark.end() if mark else 0 for mark in marks], dtype=np.int64)

    mid_sentence = _flags(_LETTER.match(a[-1]) for a, _ in pairs)
    if unspaced:
        # Headings and much verse end on a character too, but have no punctuation before it.
        mid_sentence &= (shape > 0) | _flags(
            len(a) >= _LONGER_THAN_VERSE and len(a.split(None, 1)) == 1 for a, _ in pairs
        )
    else:
        mid_sentence &= _flags(_NOT_CAPITAL.match(b) for _, b in pairs)
    return LineEnds(
        length=length,
        reach=reach,
        gap=np.array(gaps, dtype=np.int64),
        indent=is_indented * (1 + (indents[1:] > indents[:-1])),
        mid_sentence=mid_sentence,
        sentence_end=_flags(_SENTENCE_END.search(a[-4:]) for a, _ in pairs),
        new_speaker=_flags(_NEW_SPEAKER.match(f"{a[-2:]}\n{b[0]}") for a, b in pairs),
        shape=shape,
    )


def _widths(line: str) -> tuple[int, int, int]:
    """In columns with the ambiguous characters wide, with them narrow, and in characters."""
    columns = 2 * len(line) - len(line.encode("latin-1", "ignore")) + line.count("·")
    return columns, columns - sum(map(line.count, _AMBIGUOUS_WIDTH)), len(line)


def _trim_unspaced(lines: list[str]) -> list[str]:
    """Keeps the space at a cut between two Latin words, unless lines are padded anyway."""
    is_padded = sum(line[-1] == " " for line in lines) > len(lines) / 10
    trimmed = []
    for line in lines:
        text = line.strip()
        before = " " * (line[0] == " " and text[0].isascii())
        after = " " * (line[-1] == " " and text[-1].isascii() and not is_padded)
        trimmed.append(before + text + after)
    return trimmed


def _width_if_cut_in_words(ends: LineEnds, wraps: Flags, lines: list[str]) -> int | None:
    """The width, if lines are cut at a column whatever stands there, as `fold` does."""
    lengths = ends.length[0][wraps & ends.mid_sentence]
    if len(lengths) < 20:
        return None
    width = int(np.bincount(lengths).argmax())
    # Justified lines are of one length too, but none of them starts with a single space.
    cut_before_space = sum(line[0] == " " and line[1:2].isalpha() for line in lines)
    is_exact = np.isin(lengths, (width - 1, width)).mean() > 0.95
    return width if is_exact and 0.05 < cut_before_space / len(lengths) < 0.5 else None
