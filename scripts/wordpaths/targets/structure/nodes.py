"""The measures of each node, and the keywords that they give."""

from collections.abc import Collection

import graph_tool
import igraph
import numpy as np
import pandas as pd
from graph_tool.centrality import betweenness
from numpy.typing import NDArray

from wordpaths.network.graphs import graph_of
from wordpaths.network.walk import Indices
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.links import hubs_first
from wordpaths.targets.structure.topology import Topology
from wordpaths.text.marks import is_mark

CENTRALITIES = ("degree", "strength", "pagerank", "betweenness", "closeness")
KEYWORDS = 20
# Nodes times edges, which the time for betweenness is proportional to. This is about 20 seconds.
MAX_EXACT_WORK = 2_000_000_000
SAMPLED_SOURCES = 1000


def directed_graph(text: Cooccurrences) -> igraph.Graph:
    graph = igraph.Graph(len(text.vocabulary), text.arcs.pairs.astype(np.int64), directed=True)
    graph.es["weight"] = text.arcs.weights.tolist()
    return graph


def node_table(text: Cooccurrences, network: Topology) -> pd.DataFrame:
    """A name without a suffix is of the undirected network; only `strength` uses its weights."""
    nodes, directed = network.node_count, directed_graph(text)
    sources = source_count(nodes, len(network.edges))
    incoming, outgoing = text.counts.sum(axis=0), text.counts.sum(axis=1)
    return pd.DataFrame(
        {
            "token": text.vocabulary,
            "degree": network.degrees,
            "pagerank": network.graph.pagerank(),
            "betweenness": node_betweenness(nodes, network.edges, sources),
            "betweenness_estimated": sources < nodes,
            "closeness": (nodes - 1) / network.distance_sums,
            "clustering": network.clustering,
            "strength": incoming + outgoing,
            "frequency": text.frequencies,
            "in_degree": directed.indegree(),
            "out_degree": directed.outdegree(),
            "in_strength": incoming,
            "out_strength": outgoing,
            "pagerank_weighted": network.graph.pagerank(weights=text.edges.weights.tolist()),
            "pagerank_directed_weighted": directed.pagerank(weights="weight"),
            "community": network.communities.membership,
        }
    )


def keyword_table(nodes: pd.DataFrame, stopwords: Collection[str]) -> pd.DataFrame:
    """The most central words that are no stop words. Of equals, the text's earlier comes first."""
    words = nodes[~nodes["token"].isin(stopwords) & ~nodes["token"].map(is_mark)]
    tables = []
    for measure in CENTRALITIES:
        top = words.sort_values(measure, ascending=False, kind="stable").head(KEYWORDS)
        columns = {
            "measure": measure,
            "rank": np.arange(1, len(top) + 1),
            "token": top["token"],
            "value": top[measure],
            "estimated": top["betweenness_estimated"] & (measure == "betweenness"),
        }
        tables.append(pd.DataFrame(columns))
    return pd.concat(tables)


def source_count(node_count: int, edge_count: int) -> int:
    is_exact = node_count * edge_count <= MAX_EXACT_WORK
    return node_count if is_exact else min(node_count, SAMPLED_SOURCES)


def node_betweenness(node_count: int, edges: Indices, sources: int) -> NDArray[np.float64]:
    """For each node, the unordered pairs whose shortest paths pass it, shared among equal paths.

    With fewer sources than nodes, the unbiased estimate of Brandes and Pich (2007).
    """
    pivots = np.sort(np.random.default_rng(0).choice(node_count, sources, replace=False))
    numbers = hubs_first(node_count, edges)  # which keeps the busiest nodes in the CPU's cache
    graph = graph_of(node_count, np.unique(np.sort(numbers[edges]), axis=0))
    with graph_tool.openmp_context(nthreads=1):  # threads would add up in a different order
        counts = betweenness(graph, pivots, norm=False)[0]
    return np.array(counts.a)[numbers] * (node_count / sources)
