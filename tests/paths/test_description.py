from itertools import cycle, islice, pairwise

import networkx as nx
import numpy as np
import pytest

import wordpaths
from examples import zipf_text
from wordpaths.paths.description import HUB_OFFSETS, type_token_ratio


def test_a_curves_columns_agree_with_networkx():
    tokens = zipf_text(10 * HUB_OFFSETS)
    curve = wordpaths.curve(wordpaths.build_network(tokens), 10, sizes=[40, 7]).set_index("nodes")
    for size in (7, 40):
        rows = []
        for offset in range(0, len(tokens), 10):
            read, endless = [], islice(cycle(tokens), offset, None)
            while len(set(read)) < size:
                read.append(next(endless))
            graph = nx.Graph((a, b) for a, b in pairwise(read) if a != b)
            q = sum(degree**2 for _, degree in graph.degree) / size**2
            rows.append([nx.average_shortest_path_length(graph), len(graph.edges), len(read), q])
        found = curve.loc[size, ["aspl", "edges", "tokens", "q"]].tolist()
        assert found == pytest.approx(np.mean(rows, axis=0))
    assert curve.index.tolist() == [7, 40]


def test_sizes_beyond_the_vocabulary_are_refused():
    with pytest.raises(ValueError, match="3 nodes"):
        wordpaths.curve(wordpaths.build_network(["a", "b", "c"]), sizes=[4])


def test_type_token_ratio():
    tokens = zipf_text(3500)
    shares = [len(set(tokens[start : start + 1000])) / 1000 for start in (0, 1000, 2000)]
    assert type_token_ratio(wordpaths.build_network(tokens).walk) == pytest.approx(np.mean(shares))
