"""Finds the widths at which a text was hard-wrapped, and so which line ends are wraps.

A line is *full* at a width if it fits and the next line's first word would not. A wrapper leaves
many full lines that stop in mid-sentence; verse, dialogue and headings do not.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

NARROWEST = 16  # in columns; a little under 20, as wrappers count indents and spaces differently
WIDEST = 2000
MIN_LINES = 3  # full and in mid-sentence, before a width is believed
MIN_MID_SENTENCE = 0.45  # their share of all the lines that are full at that width
SHORTEST_STRAY = {True: 36, False: 60}  # columns, in Chinese and in other texts; verse is shorter
NEARBY = 15  # lines on either side that show whether this part of the book is wrapped


@dataclass(frozen=True)
class LineEnds:
    """One entry for each line that another follows. `length` and `reach` have a row for each way
    of counting a line's width, the first in columns."""

    length: Numbers
    reach: Numbers  # the length with the next line's first word
    gap: Numbers  # blank lines that follow
    indent: Numbers  # of the next line: 0 if none or less than this one's, 1 the same, 2 deeper
    mid_sentence: Flags
    sentence_end: Flags
    new_speaker: Flags
    shape: Numbers  # where the line's first punctuation stands; in verse that repeats


def find_wraps(ends: LineEnds, unspaced: bool) -> Flags:
    wraps = np.zeros(len(ends.gap), dtype=bool)
    layout = ends.gap * 3 + ends.indent
    # Blank lines and indents start paragraphs in one book and follow every wrap in another,
    # so the line ends of each layout have to show their own widths.
    for value in np.unique(layout[ends.mid_sentence]):
        alike = layout == value
        for measure, width in _widths(ends, alike):
            wraps |= _wraps_at(ends, alike, measure, width, unspaced)
    return wraps | _strays(ends, wraps, layout == 0, unspaced)


def _strays(ends: LineEnds, wraps: Flags, plain: Flags, unspaced: bool) -> Flags:
    """The wraps that no width explains, among line ends with no blank line or indent after them."""
    strays = plain & ends.mid_sentence & ~wraps
    if min(wraps.sum() / 2, strays.sum()) > max(10, 0.1 * len(wraps)):
        return plain & ~ends.sentence_end  # wrapped twice, at two widths
    paragraph_ends = ends.sentence_end & ~wraps
    are_marked_otherwise = (paragraph_ends & plain).sum() <= 0.1 * paragraph_ends.sum()
    return strays & are_marked_otherwise & (ends.reach[0] > SHORTEST_STRAY[unspaced])


def _is_full(ends: LineEnds, measure: int, width: int) -> Flags:
    return (ends.length[measure] <= width) & (width < ends.reach[measure])


def _full_counts(ends: LineEnds, among: Flags) -> Numbers:
    """How many of these lines are full, by measure and width."""

    def at_most(values: Numbers) -> Numbers:
        return np.bincount(np.minimum(values[among], WIDEST), minlength=WIDEST + 1).cumsum()

    return np.array([at_most(a) - at_most(b) for a, b in zip(ends.length, ends.reach, strict=True)])


def _widths(ends: LineEnds, alike: Flags) -> list[tuple[int, int]]:
    """The fewest widths that account for the lines in mid-sentence, the best first."""
    widths = []
    unexplained = alike & (ends.reach[0] > NARROWEST)
    for _ in range(60):
        counts = _full_counts(ends, unexplained & ends.mid_sentence)
        measure, width = map(int, np.unravel_index(counts.argmax(), counts.shape))
        count = counts[measure, width]
        if count < min(MIN_LINES, max(2, len(alike) // 3)):
            break
        full = unexplained & _is_full(ends, measure, width)
        unexplained &= ~full
        # Paragraphs that merely lack a final stop are of all lengths; wraps stand out from them.
        others = _full_counts(ends, unexplained & ends.mid_sentence)[measure]
        stands_out = count > 6 * np.median(others[width // 2 : width * 3 // 2 + 1])
        if not stands_out:
            break
        witnesses = full & ends.mid_sentence
        if count >= MIN_MID_SENTENCE * full.sum() and _look_wrapped(ends, witnesses):
            widths.append((measure, width))
    return widths


def _look_wrapped(ends: LineEnds, witnesses: Flags) -> bool:
    count = witnesses.sum()
    is_verse = np.bincount(ends.shape[witnesses])[1:].max(initial=0) > 0.8 * count
    # A few lines may be of one length by chance; then longer ones follow them.
    following = ends.length[0][1:][witnesses[:-1]]
    is_chance = count < 10 and (following > 1.15 * ends.length[0][witnesses].max()).any()
    return not (is_verse or is_chance)


def _wraps_at(ends: LineEnds, alike: Flags, measure: int, width: int, unspaced: bool) -> Flags:
    length, reach = ends.length[measure], ends.reach[measure]
    full = alike & _is_full(ends, measure, width)
    witnesses = np.concatenate([[0], np.cumsum(full & ends.mid_sentence)])
    position = np.arange(len(full))
    nearby = (
        witnesses[np.minimum(position + NEARBY + 1, len(full))]
        - witnesses[np.maximum(position - NEARBY, 0)]
    )
    # Only a short line is likely to have the width by chance in a part that is not wrapped.
    wraps = full & ((nearby > 0) | (ends.length[0] > 80))

    # Corrections and dropped markup leave lines that are not quite full.
    paragraph_ends = (nearby > 0) & ends.sentence_end & (reach < 0.7 * width)
    if (paragraph_ends & alike).sum() < 0.2 * paragraph_ends.sum():
        # Another layout marks the paragraphs, so in this one a long line is enough.
        wraps = full | (alike & (nearby > 1) & (reach > 0.9 * width) & (length <= 1.15 * width))
    else:
        wraps &= ~ends.new_speaker
    goes_on = ends.mid_sentence & (nearby > 1)
    if unspaced:  # which has no lower-case letter to outweigh an indent
        goes_on &= ends.indent <= ends.indent[alike][0]
    is_long = (reach > 0.6 * width) & (length <= 1.5 * width) & (ends.gap <= ends.gap[alike][0])
    return wraps | (goes_on & (is_long | _is_full(ends, measure, width)))
