"""The exact average path length of any library's graph."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from wordpaths.paths.bitset import distance_sums
from wordpaths.paths.curves import aspl
from wordpaths.paths.growth import Growth


class Links(NamedTuple):
    node_count: int
    edges: ArrayLike
    directed: bool
    weights: ArrayLike = ()


def average_path_length(
    graph: Any, *, ignore_direction: bool = False, ignore_weights: bool = False
) -> float:
    """The mean number of steps between two different nodes: the sum of d(i, j) over N (N - 1).

    Parameters
    ----------
    graph
        A Network, a graph of graph-tool, igraph or networkx, or a sparse adjacency matrix. Loops
        and parallel edges change nothing.
    ignore_direction
        Walk a directed graph's edges both ways.
    ignore_weights
        Count steps, although the edges have a `weight` that is not all 1.

    Returns
    -------
    float
        Exact, not sampled.

    Raises
    ------
    ValueError
        If the graph is not connected, or is directed or weighted and that is not ignored.

    Examples
    --------
    >>> import networkx
    >>> average_path_length(networkx.path_graph(5))
    2.0
    """
    nodes, edges, directed, weights = links_of(graph)
    if directed and not ignore_direction:
        raise ValueError(
            "The graph is directed. Pass ignore_direction=True to walk edges both ways."
        )
    if not ignore_weights and np.any(np.asarray(weights) != 1):
        raise ValueError("The graph is weighted. Pass ignore_weights=True to count steps.")
    if nodes < 2:
        raise ValueError("A path length needs at least two nodes.")
    low, high = np.sort(np.asarray(edges, np.int64).reshape(-1, 2), axis=1).T
    # As a matrix, parallel edges merge; above its diagonal there are no loops.
    simple = sparse.triu(sparse.csr_array((np.ones(len(low)), (low, high)), (nodes, nodes)), 1)
    if (parts := connected_components(simple, directed=False)[0]) > 1:
        raise ValueError(f"The graph has {parts:,} components. Pass one, such as the largest.")
    growth = Growth.single(nodes, np.column_stack([simple.row, simple.col]).astype(np.uint32))
    return aspl(int(distance_sums(*growth)[0]), nodes)


def links_of(graph: Any) -> Links:
    """Goes by the name of the graph's package, so that none of them has to be installed."""
    if sparse.issparse(graph):
        return matrix_links(graph)
    packages = {kind.__module__.partition(".")[0] for kind in type(graph).__mro__}
    if "networkx" in packages:
        numbers = {node: number for number, node in enumerate(graph)}
        triples = list(graph.edges(data="weight", default=1))
        edges = [(numbers[one], numbers[other]) for one, other, _ in triples]
        return Links(len(graph), edges, graph.is_directed(), [weight for *_, weight in triples])
    if "igraph" in packages:
        weights = graph.es["weight"] if graph.is_weighted() else ()
        return Links(graph.vcount(), graph.get_edgelist(), graph.is_directed(), weights)
    if "graph_tool" in packages:
        kept = graph.get_vertices()  # a filtered view skips numbers
        weights = graph.ep["weight"].fa if "weight" in graph.ep else ()
        return Links(
            len(kept), np.searchsorted(kept, graph.get_edges()), graph.is_directed(), weights
        )
    if "wordpaths" in packages and hasattr(graph, "walk"):
        return Links(len(graph.nodes), graph.walk.book_edges, False)
    raise TypeError(
        f"Expected a Network, a graph of graph-tool, igraph or networkx, or a sparse matrix, "
        f"not {type(graph).__name__}."
    )


def matrix_links(graph: Any) -> Links:
    """Entries other than 0 are edges, and a matrix that is not symmetric is directed."""
    matrix = sparse.csr_array(graph)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"An adjacency matrix is square, not {matrix.shape}.")
    rows, columns, values = sparse.find(matrix)
    directed = (matrix != matrix.T).nnz > 0
    return Links(
        matrix.shape[0], np.column_stack([rows, columns]), directed, values[rows != columns]
    )
