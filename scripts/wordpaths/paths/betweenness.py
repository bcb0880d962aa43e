"""Exact betweenness, and graph-tool's check of it."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, Self

import graph_tool
import numpy as np
from graph_tool.centrality import betweenness as graph_tool_betweenness
from scipy import sparse

from wordpaths.network.graphs import graph_of
from wordpaths.network.walk import Indices, hubs_first
from wordpaths.paths.brandes import LANES, Values, dependencies
from wordpaths.paths.checking import MismatchError

# Fixed, so that the sums are the same to the last bit on any number of threads.
SOURCES_PER_TASK = 64 * LANES
CHECKED_SOURCES = 2 * LANES
TOLERANCE = 1e-9  # relative; the two add up in different orders


class Ranked(NamedTuple):
    """A connected network with its hubs first, which keeps the busiest rows in the CPU's cache."""

    numbers: Indices  # the new number of each node
    starts: Indices
    neighbours: Indices

    @classmethod
    def from_edges(cls, node_count: int, edges: Indices) -> Self:
        numbers = hubs_first(node_count, edges)
        arcs = numbers[np.concatenate([edges, edges[:, ::-1]])]
        matrix = sparse.csr_array((np.ones(len(arcs), bool), arcs.T), (node_count, node_count))
        matrix.sort_indices()
        return cls(numbers, matrix.indptr.astype(np.uint32), matrix.indices.astype(np.uint32))

    def from_sources(self, sources: Indices, threads: int = 1) -> Values:
        """Takes and gives the nodes' own numbers. A pair counts half from each of its ends."""
        numbers, starts, neighbours = self
        sources = numbers[sources]
        # Sources with the same two largest neighbours share most of their paths.
        second = np.minimum(starts[sources] + 1, starts[sources + 1] - 1)
        sources = sources[np.lexsort([neighbours[second], neighbours[starts[sources]]])]
        tasks = np.split(sources, range(SOURCES_PER_TASK, len(sources), SOURCES_PER_TASK))
        with ThreadPoolExecutor(threads) as pool:
            parts = pool.map(partial(dependencies, starts, neighbours), tasks, buffersize=64)
            return sum(parts, np.zeros(len(numbers)))[numbers] / 2


def betweenness(node_count: int, edges: Indices, distance_sum: int, threads: int = 1) -> Values:
    """For each node, the unordered pairs whose shortest paths pass it, shared among equal paths.

    A path of d steps passes d - 1 nodes, so the network's `distance_sum` checks the total.
    """
    everyone = np.arange(node_count, dtype=np.uint32)
    values = Ranked.from_edges(node_count, edges).from_sources(everyone, threads)
    expected = (distance_sum - node_count * (node_count - 1)) / 2
    refuse_difference("the total betweenness", np.array([values.sum()]), np.array([expected]))
    return values


def check_betweenness(node_count: int, edges: Indices) -> dict[str, float]:
    """Compares every node's betweenness from some sources: a few hubs, and others at random."""
    ranked = Ranked.from_edges(node_count, edges)
    drawn = np.random.default_rng(node_count).permutation(node_count)[: CHECKED_SOURCES - 4]
    sources = np.union1d(np.flatnonzero(ranked.numbers < 4), drawn).astype(np.uint32)
    graph = graph_of(node_count, edges)
    with graph_tool.openmp_context(nthreads=1):
        expected = graph_tool_betweenness(graph, sources, norm=False)[0]
    refuse_difference("the betweenness", ranked.from_sources(sources), np.array(expected.a))
    return {"nodes": node_count, "sources": len(sources)}


def refuse_difference(what: str, measured: Values, expected: Values) -> None:
    if not np.allclose(measured, expected, rtol=TOLERANCE, atol=TOLERANCE):
        worst = np.abs(measured - expected).argmax()
        raise MismatchError(
            f"{what}: measured {measured[worst]}, but its check gives {expected[worst]}. "
            "Please report this."
        )
