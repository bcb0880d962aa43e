"""What one bit-parallel search of all pairs tells of each node, and of the whole network."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.arrangement import TOO_DEEP, Arranged, add_edges, arrange, empty_adjacency
from wordpaths.paths.bitset import plain_distances
from wordpaths.paths.compiling import kernel, part
from wordpaths.paths.levels import advance, write_first_level
from wordpaths.paths.vectors import BITS, bits_per_word, empty_rows, load, sum_words

type Counts = NDArray[np.int64]


class Distances(NamedTuple):
    sums: Counts  # from each node to all others
    eccentricities: Counts  # from each node to its farthest
    pairs: Counts  # the ordered pairs at each distance, from 0 to the diameter

    @property
    def diameter(self) -> int:
        return len(self.pairs) - 1

    @property
    def efficiency(self) -> float:
        """The mean of 1 / distance (Latora and Marchiori 2001)."""
        return float(np.average(1 / np.arange(1, len(self.pairs)), weights=self.pairs[1:]))


def node_distances(node_count: int, edges: Indices) -> Distances:
    """Of a connected network."""
    sums, eccentricities, pairs = search_all_pairs(node_count, edges)
    return Distances(sums, eccentricities, pairs[: eccentricities.max() + 1])


@part
def search_arranged(graph: Arranged, sums: Counts, eccentricities: Counts, pairs: Counts) -> None:
    """Distance is symmetric, so a node's own rows give its distances."""
    nodes = len(graph.depths)
    for node in range(nodes):
        strangers = nodes - 1 - np.int64(graph.starts[node + 1] - graph.starts[node])
        sums[node], eccentricities[node] = nodes - 1 + strangers, 1 + (strangers > 0)
        pairs[0] += 1
        pairs[1] += nodes - 1 - strangers
        pairs[2] += strangers
    before, after = empty_rows(nodes), empty_rows(nodes)
    for first in range(0, nodes, BITS):
        write_first_level(graph, first, min(first + BITS, nodes), before)
        active, level = np.arange(nodes, dtype=np.uint32), 1
        while len(active):
            count, farther = advance(graph, active, before, after)
            active, level = active[:count], level + 1
            pairs[level] -= farther
            pairs[level + 1] += farther
            for one in active:
                sums[one] += sum_words(bits_per_word(load(after, one)))
                eccentricities[one] = max(eccentricities[one], level + 1)
            before, after = after, before


@kernel("(int64, uint32[:, ::1])")
def search_all_pairs(node_count: int, edges: Indices) -> tuple[Counts, Counts, Counts]:
    graph = empty_adjacency(node_count, edges)
    add_edges(graph, edges)
    arranged = arrange(graph, node_count)
    sums, eccentricities = np.zeros(node_count, np.int64), np.zeros(node_count, np.int64)
    pairs = np.zeros(node_count + 2, np.int64)
    if arranged.depths.max() < TOO_DEEP:
        search_arranged(arranged, sums, eccentricities, pairs)
        return sums[arranged.numbers], eccentricities[arranged.numbers], pairs
    for node in range(node_count):
        distances = plain_distances(graph, node_count, node)
        sums[node], eccentricities[node] = distances.sum(), distances.max()
        for distance in distances:
            pairs[distance] += 1
    return sums, eccentricities, pairs
