"""The breaks in a text, and how the lines of one paragraph are put together again."""

import regex

# Unicode keeps U+FDD0 and those after it for a program's own use.
CUT = "\ufdd0"  # follows a hyphen that stood at a line's end
SOFT_BREAK = "\ufdd1"  # a line of its own: a break that the layout made, not the author
NEW_VOLUME = "\ufdd2"  # a paragraph of its own
JOINT = "\ufdd3"  # where a page ended, with no space to show whether a word did
PAGE_BREAK = "\f"
# What markup means, as against the line ends of its source.
LINE, BLOCK = "\u2028", "\u2029"

_UNSPACED = regex.compile(r"[\p{Han}\u3000-\u30ff\ufe10-\ufe6f\uff00-\uffef]")
_BETWEEN_LATIN_WORDS = regex.compile(r"[a-z][A-Z]")
_HYPHENATED = regex.compile(r"[\p{L}\p{M}\p{Nd}][-‐‑]|-")
_DIVIDED = regex.compile(r"\p{L}[\xad¬]")  # signs that only ever divide a word
_LINE_END = regex.compile(r"\r\n?|\n")


def join_lines(lines: list[str], unspaced: bool = False) -> str:
    """Joins with a space, but with nothing in a script without spaces and after a hyphen."""
    pieces: list[str] = []
    for line in filter(None, lines):
        if not pieces:
            pass
        elif _DIVIDED.fullmatch(pieces[-1][-2:]):
            pieces[-1] = pieces[-1][:-1]
        elif _HYPHENATED.fullmatch(pieces[-1][-2:]):
            pieces.append(CUT)
        elif _needs_space(pieces[-1], line, unspaced):
            pieces.append(" ")
        pieces.append(line)
    return "".join(pieces)


def _needs_space(before: str, after: str, unspaced: bool) -> bool:
    if unspaced and not _BETWEEN_LATIN_WORDS.match(before[-1] + after[0]):
        is_latin_passage = " " in before and not _UNSPACED.search(before)
        if not is_latin_passage:
            return False
    return not (_UNSPACED.match(before[-1]) or _UNSPACED.match(after[0]))


def laid_out(marked: str) -> str:
    """Plain text with a blank line for each BLOCK, a line end for each LINE, and no other."""
    blocks = ("\n".join(map(_unfolded, block.split(LINE))) for block in marked.split(BLOCK))
    return "\n\n".join(filter(str.strip, blocks))


def _unfolded(line: str) -> str:
    parts = _LINE_END.split(line) if "\r" in line else line.split("\n")
    return join_lines([part.strip(" \t") for part in parts]) if len(parts) > 1 else line
