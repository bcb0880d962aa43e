"""What is counted in equally long samples: words, pairs of neighbours, and runs of three letters.

The first two are the weights of the nodes and of the arcs in a sample's word-adjacency network.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from wordpaths.targets.authorship.texts import Choice, Excerpt, Numbers, Text

KINDS = ("word", "pair", "letters")
OF_EACH_KIND = 1000
SHORTLIST = 4 * OF_EACH_KIND
SAMPLE = 1000  # tokens, unless a text is shorter
SHORTEST = 250

type Tokens = NDArray[np.int32]


class Features:
    """Chosen once from all known books, by frequency alone. No author's name has a part in it."""

    def __init__(self, known: Sequence[Text], shortest: int) -> None:
        tokens = np.array(known[0].vocabulary.tokens, object)
        self.base, self.length = len(tokens), int(np.clip(shortest, SHORTEST, SAMPLE))
        counts = sparse.vstack([self.token_counts(text.sequence, 1) for text in known], "csr")
        counts.sum_duplicates()
        spelling = CountVectorizer(analyzer="char_wb", ngram_range=(3, 3), lowercase=False)
        letters = sparse.csr_array(spelling.fit_transform(tokens))
        words, runs = commonest(counts), commonest(counts @ letters)
        self.words, self.runs = Choice(words, known[0].vocabulary), letters[:, runs].astype(float)
        self.runs.indices, self.runs.indptr = sparse.safely_cast_index_arrays(self.runs)
        self.pairs = pd.Index(self.commonest_pairs(known))
        firsts, seconds = np.divmod(self.pairs.to_numpy(), self.base)
        pairs = tokens[firsts] + " " + tokens[seconds]
        names = tokens[words], pairs, spelling.get_feature_names_out()[runs]
        self.names, self.kinds = np.concatenate(names), np.repeat(KINDS, list(map(len, names)))
        self.means: dict[Text, list[Numbers]] = {}
        self.rates, self.mean_of = cache(self._rates), lru_cache(1000)(self._mean_of)
        self.moments = [np.zeros((len(one), len(one))) for one in names]
        for text in known:
            samples = self.samples(text.whole)
            self.means[text] = [one.mean(axis=0) for one in samples]
            for total, one in zip(self.moments, samples, strict=True):
                total += (scaled := one / np.sqrt(len(one))).T @ scaled

    def token_counts(self, sequence: Tokens, parts: int) -> sparse.csr_array:
        starts = (np.arange(parts + 1) * len(sequence) // parts).astype(np.int32)
        return sparse.csr_array(
            (np.ones(len(sequence)), sequence.copy(), starts), (parts, self.base)
        )

    def pairs_in(self, sequence: Tokens) -> NDArray[np.int64]:
        return sequence[:-1].astype(np.int64) * self.base + sequence[1:]

    def commonest_pairs(self, known: Sequence[Text]) -> NDArray[np.int64]:
        """Only a book's own commonest are counted, which bounds the memory."""
        pairs, counts = [], []
        for text in known:
            own, times = np.unique(self.pairs_in(text.sequence), return_counts=True)
            kept = np.argsort(-times, kind="stable")[:SHORTLIST]
            pairs.append(own[kept])
            counts.append(times[kept])
        distinct, columns = np.unique(np.concatenate(pairs), return_inverse=True)
        starts = np.cumsum([0, *map(len, pairs)])
        return distinct[commonest(sparse.csr_array((np.concatenate(counts), columns, starts)))]

    def counts(self, excerpt: Excerpt) -> list[Numbers]:
        """For each kind, samples by features. The samples leave out no token."""
        sequence = excerpt.sequence
        parts = max(1, round(len(sequence) / self.length))
        tokens = self.token_counts(sequence, parts)
        rows = np.repeat(np.arange(parts), np.diff(tokens.indptr))
        counts = (
            tally(rows, self.words.columns[sequence], parts, self.words.size),
            tally(
                rows[1:], self.pairs.get_indexer(self.pairs_in(sequence)), parts, len(self.pairs)
            ),
            (tokens @ self.runs).toarray(),
        )
        return [one * (parts * self.length / len(sequence)) for one in counts]

    def samples(self, excerpt: Excerpt) -> list[Numbers]:
        """Square roots, so that the variance of a count does not grow with it."""
        return list(map(np.sqrt, self.counts(excerpt)))

    def _rates(self, text: Text) -> Numbers:
        """Of all features, per 1,000 tokens."""
        return np.hstack(self.counts(text.whole)).mean(axis=0) * 1000 / self.length

    def _mean_of(self, excerpt: Excerpt) -> list[Numbers]:
        if excerpt == excerpt.text.whole and excerpt.text in self.means:
            return self.means[excerpt.text]
        return [one.mean(axis=0) for one in self.samples(excerpt)]


def tally(rows: NDArray[np.intp], columns: NDArray[np.integer], height: int, width: int) -> Numbers:
    """How often each cell is named. Column -1 is none."""
    counts = np.bincount(rows * (width + 1) + columns + 1, minlength=height * (width + 1))
    return counts.reshape(height, -1)[:, 1:].astype(float)


def commonest(counts: sparse.csr_array) -> NDArray[np.intp]:
    """The columns that are commonest in the median book, which no character's name is."""
    shares = sparse.diags_array(1 / np.maximum(counts.sum(axis=1), 1)) @ counts
    totals = shares.sum(axis=0).round(12)
    listed = np.argsort(-totals, kind="stable")[: min(SHORTLIST, np.count_nonzero(totals))]
    medians = np.median(shares[:, listed].toarray(), axis=0).round(12)
    return listed[np.argsort(-medians, kind="stable")[:OF_EACH_KIND]]
