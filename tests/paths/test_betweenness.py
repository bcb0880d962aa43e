import igraph
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples import zipf_text
from wordpaths.network.walk import Walk
from wordpaths.paths import betweenness as module
from wordpaths.paths.betweenness import betweenness, check_betweenness
from wordpaths.paths.checking import MismatchError
from wordpaths.paths.node_distances import node_distances

GRAPHS = {
    "text": igraph.Graph(Walk.from_tokens(zipf_text(12_000)).book_edges.tolist()),
    "grid": igraph.Graph.Lattice([30, 35], circular=False),  # with 10^17 paths across
    "chain": igraph.Graph.Ring(1100, circular=False),  # too deep for the bit-parallel search
    "star": igraph.Graph.Star(513),
    "complete": igraph.Graph.Full(17),
}


def plain(graph):
    return graph.vcount(), np.array(graph.get_edgelist(), np.uint32)


def measured(graph, threads=1):
    return betweenness(*plain(graph), node_distances(*plain(graph)).sums.sum(), threads)


@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
def test_distances_and_betweenness_are_igraphs(graph):
    found, expected = node_distances(*plain(graph)), np.array(graph.distances())
    assert found.sums.tolist() == expected.sum(axis=1).tolist()
    assert found.eccentricities.tolist() == expected.max(axis=1).tolist()
    assert found.pairs.tolist() == np.bincount(expected.ravel()).tolist()
    assert measured(graph) == pytest.approx(graph.betweenness(), rel=1e-12, abs=0)


@given(st.lists(st.integers(0, 45), min_size=2, max_size=120).filter(lambda a: len(set(a)) > 1))
def test_any_text_passes_graph_tools_check(tokens):
    graph = igraph.Graph(Walk.from_tokens(tokens).book_edges.tolist())
    assert measured(graph) == pytest.approx(graph.betweenness(), rel=1e-12)
    assert check_betweenness(*plain(graph))["sources"] >= min(28, graph.vcount())


def test_threads_change_no_bit(monkeypatch):
    monkeypatch.setattr(module, "SOURCES_PER_TASK", 48)
    assert measured(GRAPHS["text"]).tobytes() == measured(GRAPHS["text"], 3).tobytes()


def test_both_checks_catch_a_wrong_kernel(monkeypatch):
    right = module.dependencies
    monkeypatch.setattr(module, "dependencies", lambda *arguments: 1.000001 * right(*arguments))
    with pytest.raises(MismatchError, match="total"):
        measured(GRAPHS["star"])
    with pytest.raises(MismatchError):
        check_betweenness(*plain(GRAPHS["star"]))


def test_distances_refuse_a_network_in_pieces():
    with pytest.raises(ValueError, match="not connected"):
        node_distances(4, np.array([[0, 1], [2, 3]], np.uint32))
