"""A co-occurrence network as files for Gephi and Cytoscape."""

import gzip
import shutil
from pathlib import Path
from tempfile import TemporaryFile

import igraph
import numpy as np
import pandas as pd

from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.nodes import directed_graph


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
        # igraph writes only to a real file.
        with TemporaryFile() as file, gzip.GzipFile(path, "wb", 3, mtime=0) as packed:
            # Gephi knows a weight and a label by the key's id, which igraph would give a prefix.
            graph.write_graphml(file, prefixattr=False)
            file.seek(0)
            shutil.copyfileobj(file, packed)
