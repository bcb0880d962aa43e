"""The network that links each token to those that follow it within a window."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordpaths.network.walk import Indices, Walk


class Weighted(NamedTuple):
    """Pairs of nodes in rising order, and how often the text has each."""

    pairs: Indices
    weights: NDArray[np.int64]

    @classmethod
    def from_matrix(cls, counts: sparse.sparray) -> Self:
        entries = counts.tocoo()
        entries.sum_duplicates()
        return cls(np.column_stack(entries.coords).astype(np.uint32), entries.data)


@dataclass(frozen=True)
class Cooccurrences:
    """Nodes are numbered as the text first uses them. No token is linked to itself."""

    vocabulary: list[str]
    frequencies: NDArray[np.int64]
    counts: sparse.csr_array  # how often the column's token follows the row's
    window: int

    @classmethod
    def from_tokens(cls, tokens: Sequence[str], window: int) -> Self:
        walk = Walk.from_tokens(tokens)
        shape = (len(walk.vocabulary),) * 2
        counts = sparse.csr_array(shape, dtype=np.int64)
        for gap in range(1, window + 1):
            earlier, later = walk.nodes[:-gap], walk.nodes[gap:]
            differ = earlier != later
            ones = np.ones(differ.sum(), np.int64)
            counts += sparse.csr_array((ones, (earlier[differ], later[differ])), shape)
        return cls(walk.vocabulary, np.bincount(walk.nodes), counts, window)

    @cached_property
    def arcs(self) -> Weighted:
        """The directed form, from the earlier token to the later."""
        return Weighted.from_matrix(self.counts)

    @cached_property
    def edges(self) -> Weighted:
        """The undirected form, whose weights count both orders."""
        return Weighted.from_matrix(sparse.triu(self.counts + self.counts.T))

    @cached_property
    def above_chance(self) -> NDArray[np.bool_]:
        """The edges of Ferrer i Cancho and Solé's restricted network.

        Shuffling T tokens puts a pair, in either order, on two given places with probability
        2 f f' / (T (T - 1)). An edge stays if its weight exceeds the sum of that over the places.
        """
        length = int(self.frequencies.sum())
        places = sum(max(length - gap, 0) for gap in range(1, self.window + 1))
        products = self.frequencies[self.edges.pairs].prod(axis=1, dtype=float)
        return self.edges.weights * float(length * (length - 1)) > 2 * places * products
