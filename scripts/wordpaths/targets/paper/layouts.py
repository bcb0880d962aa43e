"""Where to draw the nodes of a book's network, young and whole."""

from typing import Any

import graph_tool
import numpy as np
from graph_tool.draw import sfdp_layout
from numpy.typing import NDArray
from scipy.stats import rankdata

from wordpaths.network.graphs import graph_of
from wordpaths.network.walk import Indices, Walk

FIRST_NODES = 1000
LABELLED_HUBS = 12
# One level of a few steps gives the same ball as graph-tool's defaults, many times sooner.
SPRINGS = {"multilevel": False, "max_iter": 60, "cooling_step": 0.92, "theta": 1.0}
CORE_RADIUS = 0.27  # of the innermost nodes, as many as are labelled


def layouts_of(walk: Walk) -> dict[str, dict[str, Any]]:
    """The `first` 1,000 nodes and the `whole` book: positions, edges, degrees and hubs' tokens."""
    edges = walk.book_edges
    arrived = int(np.argmax(edges.max(axis=1) == min(FIRST_NODES, len(walk.vocabulary)) - 1))
    first = edges[: arrived + 1]
    return {"first": layout(walk.vocabulary, first), "whole": layout(walk.vocabulary, edges)}


def layout(vocabulary: list[str], edges: Indices) -> dict[str, Any]:
    degrees = np.bincount(edges.ravel())
    hubs = np.argsort(-degrees, kind="stable")[:LABELLED_HUBS].tolist()
    return {
        "positions": positions_of(len(degrees), edges).round(4).tolist(),
        "edges": edges.tolist(),
        "degrees": degrees.tolist(),
        "hubs": {vocabulary[hub]: hub for hub in hubs},
    }


def positions_of(node_count: int, edges: Indices) -> NDArray[np.float64]:
    """A spring layout, with distances from the centre evened out so that the core opens up."""
    graph = graph_of(node_count, edges)
    graph_tool.seed_rng(1)
    start = np.random.default_rng(1).random((node_count, 2)) * np.sqrt(node_count)
    with graph_tool.openmp_context(nthreads=1):  # or the result would depend on the threads
        springs = sfdp_layout(graph, pos=graph.new_vp("vector<double>", vals=start), **SPRINGS)
    x, y = springs.get_2d_array([0, 1])
    points = x - x.mean() + 1j * (y - y.mean())
    power = np.log(CORE_RADIUS) / np.log(LABELLED_HUBS / max(node_count, 10 * LABELLED_HUBS))
    radii = (rankdata(abs(points)) / node_count) ** power
    return np.column_stack([np.cos(np.angle(points)), np.sin(np.angle(points))]) * radii[:, None]
