"""The books that a model may learn from. It is handed nothing else."""

from collections.abc import Iterable, Sequence

import numpy as np

from wordpaths.authorship.texts import Choice, Flags, Numbers, Text


class Training:
    def __init__(self, texts: Sequence[Text]) -> None:
        self.texts, self.vocabulary = texts, texts[0].vocabulary
        self.authors = sorted({text.author for text in texts})
        self.labels = np.array([self.authors.index(text.author) for text in texts])
        totals = np.zeros(len(self.vocabulary.tokens), np.int64)
        for tokens, counts in (text.counts for text in texts):
            totals[tokens] += counts
        used = np.flatnonzero(totals)
        self.by_frequency = used[np.argsort(-totals[used], kind="stable")]

    def most_frequent(self, count: int, among: Flags | None = None) -> Choice:
        ranked = self.by_frequency
        return Choice((ranked if among is None else ranked[among[ranked]])[:count], self.vocabulary)

    def sum_by_author(self, values: Iterable[Numbers]) -> Numbers:
        """From an array for each text."""
        sums: dict[int, Numbers] = {}
        for label, value in zip(self.labels, values, strict=True):
            sums[label] = sums.get(label, 0) + value
        return np.array([sums[label] for label in range(len(self.authors))])


def evenly_spaced[T](items: Sequence[T], most: int) -> list[T]:
    """The middle item of each of so many equal parts.

    >>> evenly_spaced(range(10), 2), evenly_spaced(range(2), 10)
    ([2, 7], [0, 1])
    """
    count = min(most, len(items))
    return [items[(2 * part + 1) * len(items) // (2 * count)] for part in range(count)]
