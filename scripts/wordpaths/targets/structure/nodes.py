"""The measures of each node, and the keywords that they give."""

from collections.abc import Collection

import igraph
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.topology import Topology
from wordpaths.text.marks import is_mark

CENTRALITIES = ("degree", "strength", "pagerank", "betweenness", "closeness")
KEYWORDS = 20


def directed_graph(text: Cooccurrences) -> igraph.Graph:
    graph = igraph.Graph(len(text.vocabulary), text.arcs.pairs.astype(np.int64), directed=True)
    graph.es["weight"] = text.arcs.weights.tolist()
    return graph


def node_table(
    text: Cooccurrences, network: Topology, betweenness: NDArray[np.float64]
) -> pd.DataFrame:
    """A name without a suffix is of the undirected network; only `strength` uses its weights."""
    nodes, directed = network.node_count, directed_graph(text)
    incoming, outgoing = text.counts.sum(axis=0), text.counts.sum(axis=1)
    return pd.DataFrame(
        {
            "token": text.vocabulary,
            "degree": network.degrees,
            "pagerank": network.graph.pagerank(),
            "betweenness": betweenness,
            "closeness": (nodes - 1) / network.distances.sums,
            "eccentricity": network.distances.eccentricities,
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
        }
        tables.append(pd.DataFrame(columns))
    return pd.concat(tables)
