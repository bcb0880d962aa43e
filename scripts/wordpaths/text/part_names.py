"""The parts that a book can be split into, and their names."""

import re
from itertools import pairwise
from math import inf

from wordpaths.errors import InputError

VOICES = ("narration", "dialogue")
_RANGE = re.compile(r"([1-9]\d{0,4})(?:(-)([1-9]\d{0,4})?)?")


def parts_in(cell: str) -> list[str]:
    """
    >>> parts_in("1 – 80; 81-"), parts_in("Dialogue")
    (['1-80', '81-'], ['narration', 'dialogue'])
    """
    names = re.findall(r"[^\s,;/，；、]+", re.sub(r"\s*[-–—~～][^\S\n]*", "-", cell.lower()))
    if names and set(names) <= {*VOICES, "and"}:
        return list(VOICES)
    # One number alone is more likely a count of volumes than a chapter.
    if not (names and all(map(_RANGE.fullmatch, names))) or cell.strip().isdecimal():
        raise InputError(
            f"`parts` is {cell!r}. Write ranges of chapters, such as `1-80, 81-120`, or "
            "`narration, dialogue`."
        )
    ranges = sorted(map(chapters_of, names))
    if any(a > b for a, b in ranges) or any(a[1] >= b[0] for a, b in pairwise(ranges)):
        raise InputError(f"`parts` is {cell!r}, whose ranges overlap or run backward. Mend them.")
    return names


def chapters_of(part: str) -> tuple[int, float]:
    """The first and the last."""
    first, dash, last = part.partition("-")
    return int(first), int(last) if last else inf if dash else int(first)
