"""Project Gutenberg's header, credits and licence, in the forms they have had since the 1990s."""

from itertools import pairwise

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import NEW_VOLUME

_LONGEST_HEADER = 30_000
_LONGEST_CREDIT = 600
_SHORTEST_VOLUME = 2000


def _phrase(*phrases: str) -> str:
    """Matches any of the phrases wherever a hard wrap has cut it."""
    patterns = (r"\s*+".join(map(regex.escape, phrase.replace(" ", ""))) for phrase in phrases)
    return f"(?:{'|'.join(patterns)})"


_NAME = _phrase("project gutenberg")
_OF_THE_NAME = rf"{_phrase('of')}\s*{_phrase('the', 'this')}?\s*{_NAME}"
_STARS = r"\*\s*\*\s*\*"
_MARKER = regex.compile(
    r"(?im)^[^\S\n]*+(?=[*e])(?:"
    rf"(?P<start>\*[*\s]{{0,8}}start\s*{_OF_THE_NAME}(?:[^*]{{0,300}}{_STARS}|.*))"
    rf"|(?P<end>(?:\*[*\s]{{0,8}})?end\s*{_OF_THE_NAME})"
    rf"|(?P<licence>\*[*\s]{{0,8}}start[:*\s]*{_phrase('full license')})"
    rf"|(?P<small_print>\*[*\s]{{0,8}}start[*\s]*{_phrase('the small print')})"
    rf"|(?P<small_print_end>\*\s*end[*\s]*{_phrase('the small print')}"
    r"(?:[^*]{0,200}\*[^*]{0,40}\*?\s*end\*|.*)))"
)
_MENTION = regex.compile(r"(?i)gutenberg")
_TITLE_LINE = regex.compile(rf"(?i)\W*(?:the\s+)?{_NAME}")
_CREDIT = regex.compile(
    r"(?i)\s*\[?(?:(?:this\s+)?(?:e-?text|e-?book|file)\s+(?:was\s+)?)?"
    r"(?:produced|prepared|transcribed|scanned|digitized|proofread)\s+(?:by|from|and)\s+(?P<name>.)"
)
_ABOUT_THE_FILE = regex.compile(
    rf"(?i){_NAME}|\be-?text\b|distributed\s+proofread|this\s+ebook\s+is\s+for\s+the\s+use"
)
_FIELD = regex.compile(
    r"(?im)^[^\S\n]*\[?(?:title|author|translator|illustrator|editor|language|credits"
    r"|(?:release|posting) date|(?:date )?last updated|character set encoding):.*\n"
)
_BLOCK = regex.compile(r"\s*(?:.*\S.*(?:\n|\Z))+")
_CLOSING_LINES = regex.compile(r".*\n(?:(?:.{1,80}\n){1,3}\n)?")
_LINE = regex.compile(r"\s*.*\n?")


def strip_gutenberg(text: str, left_out: LeftOut) -> str:
    """The text between the markers; of each volume, if several files were put together."""
    markers = list(_MARKER.finditer(text))
    kinds = [None, *(marker.lastgroup for marker in markers), None]
    starts = [0, *(marker.end() for marker in markers)]
    ends = [*(marker.start() for marker in markers), len(text)]
    is_gutenberg = bool(markers or _TITLE_LINE.match(text))
    volumes, position = [], 0
    for (before, after), start, end in zip(pairwise(kinds), starts, ends, strict=True):
        part = text[start:end]
        if before in ("end", "licence", "small_print"):
            part = _after_licence(part)
        is_header = after in ("start", "small_print_end") or (
            after == "small_print" and _MENTION.search(part)
        )
        if part and not (is_header and before != "start" and len(part) < _LONGEST_HEADER):
            left_out.add(Why.NOTICE, text[position : end - len(part)])
            volumes.append(_strip_credits(part, is_gutenberg, left_out))
            position = end
    left_out.add(Why.NOTICE, text[position:])
    return f"\n\n{NEW_VOLUME}\n\n".join(volumes)


def _after_licence(text: str) -> str:
    """The next volume, if one follows without a marker of its own."""
    mentions = [mention.end() for mention in _MENTION.finditer(text, endpos=_LONGEST_HEADER)]
    last = max(mentions, default=0)
    closing = _CLOSING_LINES.match(text, last)
    rest = text[closing.end() if closing else last :]
    return rest if len(rest) > _SHORTEST_VOLUME else ""


def _strip_credits(text: str, is_gutenberg: bool, left_out: LeftOut) -> str:
    """Without the notes on the file that stand among its first few blocks."""
    kept = []
    position = 0
    for number in range(8):
        block = _BLOCK.match(text, position, position + 2 * _LONGEST_CREDIT)
        if block and len(block[0].strip()) > _LONGEST_CREDIT:
            block = _LINE.match(text, position, position + 2 * _LONGEST_CREDIT)
        if not block or len(block[0].strip()) > _LONGEST_CREDIT:
            break
        position = block.end()
        credit = _CREDIT.match(block[0])
        is_credit = credit and (is_gutenberg or (number == 0 and credit["name"].isupper()))
        if is_credit or (is_gutenberg and _ABOUT_THE_FILE.search(block[0])):
            left_out.add(Why.NOTICE, block[0])
        elif is_gutenberg:
            left_out.add(Why.NOTICE, "".join(_FIELD.findall(block[0])))
            kept.append(_FIELD.sub("", block[0]))
        else:
            kept.append(block[0])
    return "".join(kept) + text[position:]
