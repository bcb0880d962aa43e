"""Co-occurrence networks as an edge list, and as GraphML for Gephi and igraph."""

from pathlib import Path

import igraph
import numpy as np
import pandas as pd

from wordpaths.structure.cooccurrence import Cooccurrences
from wordpaths.structure.nodes import directed_graph


def edge_table(text: Cooccurrences) -> pd.DataFrame:
    """`forward` counts the target after the source, and `backward` the source after the target."""
    pairs, weights = text.edges
    forward = text.counts[pairs[:, 0], pairs[:, 1]]
    table = pd.DataFrame(np.array(text.vocabulary, object)[pairs], columns=["source", "target"])
    return table.assign(
        weight=weights, forward=forward, backward=weights - forward, restricted=text.above_chance
    )


def write_graphml(
    text: Cooccurrences, nodes: pd.DataFrame, undirected: Path, directed: Path
) -> None:
    plain = igraph.Graph(len(nodes), text.edges.pairs.astype(np.int64))
    plain.es["weight"] = text.edges.weights.tolist()
    plain.es["restricted"] = text.above_chance.tolist()
    for graph, path in ((plain, undirected), (directed_graph(text), directed)):
        graph.vs["label"] = text.vocabulary  # which Gephi shows
        for name in nodes.dropna(axis="columns", how="all"):
            graph.vs[name] = nodes[name].tolist()
        # Gephi knows a weight and a label by the key's id, which igraph would give a prefix.
        with open(path, "wb") as file:
            graph.write_graphml(file, prefixattr=False)
