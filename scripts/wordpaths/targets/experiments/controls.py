"""Words that are as frequent as a text's marks."""

import numpy as np

from wordpaths.network.altering import Numbers, Text
from wordpaths.text.marks import ANY_EMOJI, is_emoji

# A word is a mark's twin if neither is more than this many times as frequent as the other.
TWIN_RATIO = 1.25
MIN_WORDS = 2  # that make a network


def by_frequency(text: Text, chosen: np.ndarray) -> Numbers:
    """The chosen entries of the vocabulary, commonest first. The earlier of equals leads."""
    entries = np.flatnonzero(chosen)
    return entries[np.argsort(-text.counts()[entries], kind="stable")]


def kinds_of_mark(text: Text) -> dict[str, list[int]]:
    """Each mark's entry in the vocabulary, commonest first. All emoji are one kind."""
    kinds: dict[str, list[int]] = {}
    for entry in by_frequency(text, text.is_mark).tolist():
        mark = text.vocabulary[entry]
        kinds.setdefault(ANY_EMOJI if is_emoji(mark) else mark, []).append(entry)
    return kinds


def removable_words(text: Text) -> Numbers:
    return by_frequency(text, ~text.is_mark)[:-MIN_WORDS]


def ratios_to(count: int, counts: Numbers) -> np.ndarray:
    return np.maximum(counts / count, count / counts)


def twin_word(text: Text, count: int) -> int | None:
    """The word that occurs about `count` times, if there is one."""
    words = removable_words(text)
    ratios = ratios_to(count, text.counts()[words])
    return int(words[ratios.argmin()]) if (ratios <= TWIN_RATIO).any() else None


def matched_words(text: Text) -> list[int]:
    """One word for each mark, the nearest in frequency. The commonest mark chooses first."""
    counts, free, chosen = text.counts(), removable_words(text), []
    for mark in by_frequency(text, text.is_mark)[: len(free)]:
        nearest = ratios_to(counts[mark], counts[free]).argmin()
        chosen.append(int(free[nearest]))
        free = np.delete(free, nearest)
    return chosen


def commonest_words(text: Text) -> list[int]:
    """As many of the commonest words as come nearest to the marks' number of tokens."""
    words = removable_words(text)
    totals = np.append(0, text.counts()[words].cumsum())
    return words[: np.abs(totals - len(text.mark_positions())).argmin()].tolist()
