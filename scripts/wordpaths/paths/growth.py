"""The networks that grow as a text is read from an offset."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordpaths.network.walk import Indices, Walk
from wordpaths.paths.compiling import kernel

STEPS_AT_ONCE = 1024


class Growth(NamedTuple):
    """Nested networks: the ith has the first `node_counts[i]` nodes and `edge_counts[i]` edges."""

    edges: Indices
    node_counts: Indices
    edge_counts: Indices

    @classmethod
    def single(cls, node_count: int, edges: Indices) -> Growth:
        return cls(edges, np.array([node_count], np.uint32), np.array([len(edges)], np.uint32))


def grow(walk: Walk, offset: int, sizes: Sequence[int]) -> Growth:
    """The network at the moment that its Nth node arrives, for each N of the rising `sizes`."""
    vocabulary = len(walk.vocabulary)
    if not (0 <= offset < len(walk.steps) and 2 <= min(sizes) <= max(sizes) <= vocabulary):
        raise ValueError(f"The text has no networks of sizes {sizes} from offset {offset}.")
    edges, edges_at = read_edges(
        walk.steps, walk.edges, vocabulary, offset, walk.nodes[offset], max(sizes)
    )
    node_counts = np.array(sizes, np.uint32)
    return Growth(edges, node_counts, edges_at[node_counts])


@kernel("(uint32[::1], uint32[:, ::1], int64, int64, int64, int64)")
def read_edges(
    steps: Indices, ends: Indices, vocabulary: int, offset: int, first_node: int, size: int
) -> tuple[Indices, Indices]:
    """Edges between nodes numbered by arrival, and the number of edges at each number of nodes.

    Whether an edge or a node is new cannot be predicted, so both loops write without a branch
    and move on only if it was.
    """
    unused = np.ones(len(ends) + 1, np.uint8)
    unused[len(ends)] = 0  # a step from a token to itself
    new_edges = np.empty(STEPS_AT_ONCE + 1, np.uint32)
    arrival = np.full(vocabulary, vocabulary, np.uint32)
    arrival[first_node] = 0
    edges = np.empty((len(ends), 2), np.uint32)
    edges_at = np.empty(size + 1, np.uint32)
    node_count, edge_count, position = np.uint32(1), np.uint32(0), offset
    while node_count < size:
        found = np.uint32(0)
        for edge in steps[position : position + STEPS_AT_ONCE]:
            new_edges[found] = edge
            found = np.uint32(found + unused[edge])
            unused[edge] = 0
        for edge in new_edges[:found]:
            one, other = ends[edge, 0], ends[edge, 1]
            source, target = min(arrival[one], node_count), min(arrival[other], node_count)
            arrival[one], arrival[other] = source, target
            edges[edge_count, 0], edges[edge_count, 1] = source, target
            edge_count = np.uint32(edge_count + 1)
            edges_at[np.uint32(node_count + 1)] = edge_count
            node_count = np.uint32(node_count + (max(source, target) == node_count))
            if node_count == size:
                break
        position = position + STEPS_AT_ONCE if position + STEPS_AT_ONCE < len(steps) else 0
    return edges[:edge_count], edges_at
