"""Measures of the nodes in the word-adjacency networks of equally long samples of a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

SAMPLE = 1000  # tokens
MEASURES = ("in_degree", "out_degree", "clustering", "neighbour_degree")


@dataclass(frozen=True)
class SampleNetworks:
    """A row for each token of each whole sample. No value depends on any other text."""

    starts: NDArray[np.intp]  # each sample's first row, and the end
    tokens: NDArray[np.int32]
    values: NDArray[np.float32]

    @classmethod
    def of(cls, sequence: NDArray[np.int32], length: int = SAMPLE) -> Self:
        """The samples are the components of one network, so that all are measured at once.

        Clustering and the neighbours' mean degree ignore the edges' directions.
        """
        count, base = len(sequence) // length, int(sequence.max()) + 1
        keys = sequence[: count * length].reshape(count, length) + base * np.arange(count)[:, None]
        distinct, nodes = np.unique(keys, return_inverse=True)
        source, target = nodes[:, :-1].ravel(), nodes[:, 1:].ravel()
        moves = source != target
        shape = (len(distinct), len(distinct))
        arcs = sparse.csr_array((moves[moves], (source[moves], target[moves])), shape)
        edges = (arcs + arcs.T).astype(np.int32)
        degree = edges.sum(axis=1)
        closed_pairs = ((edges @ edges) * edges).sum(axis=1)
        values = [
            arcs.sum(axis=0),
            arcs.sum(axis=1),
            closed_pairs / np.maximum(degree * (degree - 1), 1),
            edges @ degree / np.maximum(degree, 1),
        ]
        samples, tokens = np.array(np.divmod(distinct, base), np.int32)
        starts = np.searchsorted(samples, np.arange(count + 1))
        return cls(starts, tokens, np.column_stack(values).astype(np.float32))

    def measures(
        self, samples: Sequence[int], columns: NDArray[np.int32], width: int
    ) -> NDArray[np.float64]:
        """Samples by chosen tokens by measures, with zeros for a token that a sample lacks.

        `columns` numbers the `width` chosen tokens, and is -1 for the others.
        """
        table = np.zeros((len(samples), width, len(MEASURES)))
        for sample, filled in zip(samples, table, strict=True):
            rows = slice(self.starts[sample], self.starts[sample + 1])
            chosen = columns[self.tokens[rows]]
            filled[chosen[chosen >= 0]] = self.values[rows][chosen >= 0]
        return table
