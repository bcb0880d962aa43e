"""The default engine: exact distance sums by bit-parallel search."""

import numpy as np
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.arrangement import (
    TOO_DEEP,
    Adjacency,
    Arranged,
    add_edges,
    arrange,
    empty_adjacency,
)
from wordpaths.paths.compiling import kernel, part
from wordpaths.paths.search import (
    BEFORE_SOURCES,
    FROM_SOURCES,
    HUBS,
    Workspace,
    search,
    workspace_for,
)
from wordpaths.paths.vectors import BITS


@part
def plain_distances(graph: Adjacency, node_count: int, source: int) -> NDArray[np.int32]:
    """An ordinary breadth-first search, for networks too long and thin for the other."""
    starts, degrees, neighbours = graph
    distances = np.full(node_count, -1, np.int32)
    queue = np.empty(node_count, np.uint32)
    distances[source], queue[0] = 0, source
    done, queued = 0, 1
    while done < queued:
        node = queue[done]
        done += 1
        for index in range(starts[node], starts[node] + degrees[node]):
            neighbour = neighbours[index]
            if distances[neighbour] < 0:
                distances[neighbour], queue[queued] = distances[node] + 1, neighbour
                queued += 1
    if queued < node_count:
        raise ValueError("The network is not connected.")
    return distances


@part
def search_from_hubs(graph: Arranged, space: Workspace) -> tuple[NDArray[np.int64], int]:
    nodes, zero = len(graph.depths), np.int64(0)  # a literal would compile `search` twice
    return search(graph, space, zero, min(nodes, BITS), nodes, zero)


@part
def distance_sum(graph: Arranged, space: Workspace) -> int:
    """Each pair is counted from its later node, unless one is a hub. So the top hub's other
    neighbours, which come next, need no search: no two of them are more than 2 apart.
    """
    nodes = len(graph.depths)
    sums, kept_levels = search_from_hubs(graph, space)
    total = 2 * nodes * (nodes - 1) - len(graph.neighbours) + sums[HUBS] + 2 * sums[FROM_SOURCES]
    # From the far end, so that the few deepest nodes share one batch.
    start = BITS + np.searchsorted(graph.depths[BITS:], 2)
    for last in range(nodes, start, -BITS):
        sums, _ = search(graph, space, max(last - BITS, start), last, last, kept_levels)
        total += 2 * sums[BEFORE_SOURCES] + sums[FROM_SOURCES]
    return total


@kernel("(uint32[:, ::1], uint32[::1], uint32[::1])")
def distance_sums(edges: Indices, node_counts: Indices, edge_counts: Indices) -> NDArray[np.int64]:
    """The sum of the distances over ordered pairs, for each network of a Growth."""
    graph = empty_adjacency(np.int64(node_counts[-1]), edges)
    space = workspace_for(np.int64(node_counts[-1]))
    sums = np.zeros(len(node_counts), np.int64)
    for index in range(len(node_counts)):
        add_edges(graph, edges[edge_counts[index - 1] if index else 0 : edge_counts[index]])
        node_count = np.int64(node_counts[index])
        arranged = arrange(graph, node_count)
        if arranged.depths.max() < TOO_DEEP:
            sums[index] = distance_sum(arranged, space)
        else:
            for source in range(node_count):
                sums[index] += plain_distances(graph, node_count, source).sum()
    return sums


@kernel("(int64, uint32[:, ::1], uint32[::1])")
def source_sums(node_count: int, edges: Indices, sources: Indices) -> NDArray[np.int64]:
    """The sum of the distances from each source to all nodes."""
    graph = empty_adjacency(node_count, edges)
    add_edges(graph, edges)
    arranged, space = arrange(graph, node_count), workspace_for(node_count)
    if arranged.depths.max() == TOO_DEEP:
        return np.array([plain_distances(graph, node_count, np.int64(s)).sum() for s in sources])
    kept_levels = search_from_hubs(arranged, space)[1]
    totals = np.empty(len(sources), np.int64)
    for index, source in enumerate(sources):
        first = np.int64(arranged.numbers[source])
        sums, _ = search(arranged, space, first, first + 1, node_count, kept_levels)
        totals[index] = 2 * (node_count - 1) - graph.degrees[source] + sums.sum()
    return totals
