"""Whether a text is too far from an author to be theirs: the answer "none of these".

The methods only rank the candidates. This uses a distance that does not depend on who else is
one, between excerpts of equal length, since a shorter text is farther from everybody.
"""

from collections.abc import Sequence

import numpy as np

from wordpaths.targets.authorship.chains import shares
from wordpaths.targets.authorship.methods import DELTA_WORDS
from wordpaths.targets.authorship.texts import (
    EXCERPT_LENGTHS,
    Excerpt,
    Numbers,
    Training,
    evenly_spaced,
)

EXCERPTS_PER_BOOK = 10


class AuthorLimits:
    def __init__(self, training: Training) -> None:
        self.training = training
        self.words = training.most_frequent(DELTA_WORDS, ~training.vocabulary.is_mark)
        counts = np.array([text.whole.word_counts(self.words) for text in training.texts])
        by_author = training.sum_by_author(counts)
        self.profiles = np.sqrt(shares(by_author))
        self.other_books = np.sqrt(shares(by_author[training.labels] - counts))
        limits = {length: self.limits_at(length) for length in EXCERPT_LENGTHS}
        self.limits = {length: limit for length, limit in limits.items() if limit is not None}

    def roots(self, excerpts: Sequence[Excerpt]) -> Numbers:
        """The mean root frequencies. 1 - roots @ profile is the mean squared Hellinger distance."""
        counts = np.array([one.word_counts(self.words) for one in excerpts])
        return np.sqrt(shares(counts)).mean(axis=0)

    def limits_at(self, length: int) -> Numbers | None:
        """Halfway between how far known books are from their author's other books, and from the
        nearest other author. Less for an author whose books are unusually alike, and vice versa.
        """
        texts, authors = self.training.texts, len(self.training.authors)
        books = [index for index, text in enumerate(texts) if len(text.sequence) >= length]
        labels = self.training.labels[books]
        has_others = self.other_books[books].any(axis=1)
        if not has_others.any():
            return None
        excerpts = (
            evenly_spaced(texts[book].excerpts(length), EXCERPTS_PER_BOOK) for book in books
        )
        roots = np.array([self.roots(some) for some in excerpts])
        own = (1 - (roots * self.other_books[books]).sum(axis=1))[has_others]
        foreign = 1 - roots @ self.profiles.T
        foreign[np.arange(len(books)), labels] = np.inf
        # On a log scale, since larger distances vary more.
        halfway = np.sqrt(own.mean() * foreign.min(axis=1).mean())
        # The mean of all counts as one more book, so that an author with one book has a limit.
        sums = np.bincount(labels[has_others], own / own.mean(), authors) + 1
        return halfway * sums / (np.bincount(labels[has_others], minlength=authors) + 1)

    def relative_distances(self, excerpts: Sequence[Excerpt]) -> Numbers:
        """The distance to each author over that author's limit, or NaN if none could be learnt.

        The tables call it `remoteness`.
        """
        rows = np.full((len(excerpts), len(self.profiles)), np.nan)
        for row, (text, start, end) in zip(rows, excerpts, strict=True):
            if length := max((n for n in self.limits if n <= end - start), default=0):
                starts = range(start, end - length + 1, length)
                roots = self.roots([Excerpt(text, first, first + length) for first in starts])
                row[:] = (1 - self.profiles @ roots) / self.limits[length]
        return rows
