"""The numbers of words between marks, after Stanisz, Drożdż and Kwapień (arXiv:2212.11182).

Their set of marks is fixed. A text's outline has a character for each word and each such mark.
"""

import re
from collections.abc import Iterable

from wordpaths.text.marks import mark_of

WORD, PAUSE, DASH, STOP = "w,-."
_OUTLINES = dict.fromkeys(",、:;(", PAUSE) | {"—": DASH} | dict.fromkeys(".?!…", STOP)
_AROUND_TITLES = "《》〈〉"  # brackets by shape, but quotation marks by use
_INTERVAL = re.compile(f"({WORD}+)([^{WORD}]+)")


def outline_of(sign: str) -> str:
    return "" if sign in _AROUND_TITLES else _OUTLINES.get(mark_of(sign), "")


def intervals_in(paragraphs: Iterable[str]) -> list[tuple[int, bool]]:
    """The words before each run of marks, and whether it ends a sentence. Takes outlines.

    A dash that opens a paragraph opens dialogue, and is no mark. A paragraph without any mark is
    left out: the lines of one unpunctuated poem would be an interval that decides the whole fit.

    >>> intervals_in(["ww", "-w,-www..", "w,w", "w.w"])
    [(1, False), (3, True), (1, False), (2, True)]
    """
    spoken = (paragraph.lstrip(DASH) for paragraph in paragraphs)
    outline = "".join(one for one in spoken if one.strip(WORD)).rstrip(WORD)
    return [(len(words), STOP in marks) for words, marks in _INTERVAL.findall(outline)]
