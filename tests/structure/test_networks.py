from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations

import igraph
import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examples import structure_of, zipf_text
from wordpaths.network.walk import Walk
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.graphml import write_graphml
from wordpaths.targets.structure.measuring import edge_table
from wordpaths.targets.structure.nodes import keyword_table, node_table
from wordpaths.targets.structure.topology import Topology

TEXTS = st.lists(st.sampled_from("abcdefghij"), min_size=2, max_size=60).filter(
    lambda tokens: len(set(tokens)) > 1
)
WINDOWS = st.integers(1, 4)


def pairs_in(tokens, window):
    near = ((one, other) for i, one in enumerate(tokens) for other in tokens[i + 1 :][:window])
    return Counter((one, other) for one, other in near if one != other)


def networkx_graphs(tokens, window):
    counts = pairs_in(tokens, window)
    directed, plain = nx.DiGraph(), nx.Graph()
    for (one, other), count in counts.items():
        directed.add_edge(one, other, weight=count)
        plain.add_edge(one, other, weight=count + counts[other, one])
    return plain, directed


def nodes_of(tokens, window=1):
    text = Cooccurrences.from_tokens(tokens, window)
    network = Topology(len(text.vocabulary), text.edges.pairs)
    return node_table(text, network, network.betweenness())


@given(TEXTS, WINDOWS)
def test_edges_count_the_pairs_in_each_order(tokens, window):
    counts = pairs_in(tokens, window)
    edges = edge_table(Cooccurrences.from_tokens(tokens, window))
    assert len(edges) == len(set(map(frozenset, counts)))
    for edge in edges.itertuples():
        both = counts[edge.source, edge.target], counts[edge.target, edge.source]
        assert (edge.forward, edge.backward, edge.weight) == (*both, sum(both))


def test_a_window_of_one_gives_the_papers_network():
    tokens = zipf_text(3000)
    edges = Cooccurrences.from_tokens(tokens, 1).edges.pairs.tolist()
    assert edges == sorted(map(sorted, Walk.from_tokens(tokens).book_edges.tolist()))


@settings(max_examples=30)
@given(TEXTS, WINDOWS)
def test_node_measures_are_networkxs(tokens, window):
    plain, directed = networkx_graphs(tokens, window)
    exactly = {"tol": 1e-13, "max_iter": 1000}
    expected = {
        "degree": plain.degree,
        "strength": plain.degree(weight="weight"),
        "frequency": Counter(tokens),
        "in_degree": directed.in_degree,
        "out_degree": directed.out_degree,
        "in_strength": directed.in_degree(weight="weight"),
        "out_strength": directed.out_degree(weight="weight"),
        "pagerank": nx.pagerank(plain, weight=None, **exactly),
        "pagerank_weighted": nx.pagerank(plain, **exactly),
        "pagerank_directed_weighted": nx.pagerank(directed, **exactly),
        "betweenness": nx.betweenness_centrality(plain, normalized=False),
        "closeness": nx.closeness_centrality(plain),
        "eccentricity": nx.eccentricity(plain),
        "clustering": nx.clustering(plain),
    }
    nodes = nodes_of(tokens, window).set_index("token")
    for name, values in expected.items():
        assert nodes[name].to_dict() == pytest.approx(dict(values), abs=1e-9), name


def test_keywords_are_neither_marks_nor_stop_words():
    nodes = nodes_of(["the", "cat", ",", "the", "dog", ",", "a", "cat", "sat", ",", "the", "end"])
    by_degree = keyword_table(nodes, ["the", "a"]).query("measure == 'degree'")
    assert by_degree["token"].tolist() == ["cat", "dog", "sat", "end"]
    assert by_degree["value"].tolist() == [4, 2, 2, 1]


@pytest.mark.parametrize(("text", "window"), [("abacab", 1), ("aabcbd", 2), ("abcabc", 1)])
def test_the_restricted_network_keeps_what_beats_the_mean_of_all_shuffles(text, window):
    orders = list(permutations(text))
    totals = sum((pairs_in(order, window) for order in orders), Counter())
    for edge in edge_table(Cooccurrences.from_tokens(list(text), window)).itertuples():
        chance = Fraction(2 * totals[edge.source, edge.target], len(orders))
        assert edge.restricted == (edge.weight > chance)


def test_the_restricted_network_is_measured_on_its_largest_component():
    # Each half is tight, and one pair of frequent words joins them.
    tokens = [*"abcde" * 20, *"xyz" * 20]
    rows = structure_of(Cooccurrences.from_tokens(tokens, 1), [])["small_world"]
    full, restricted = rows.to_dict("records")
    assert (full["components"], full["measured_on"]) == (1, "whole network")
    assert (restricted["components"], restricted["measured_on"]) == (2, "largest component")
    assert (restricted["nodes"], restricted["component_nodes"], restricted["aspl"]) == (8, 5, 1.5)


def test_whole_network_measures_are_networkxs():
    tokens = zipf_text(1200)
    graph = nx.Graph(pair for pair in pairwise(tokens) if len(set(pair)) == 2)
    tables = structure_of(Cooccurrences.from_tokens(tokens, 1), [])
    row = tables["small_world"].iloc[0]
    communities = tables["nodes"].groupby("community")["token"].agg(set)
    aspl, clustering = nx.average_shortest_path_length(graph), nx.average_clustering(graph)
    expected = {
        "aspl": aspl,
        "mean_local_clustering": clustering,
        "transitivity": nx.transitivity(graph),
        "assortativity": nx.degree_assortativity_coefficient(graph),
        "modularity": nx.community.modularity(graph, communities),
        "clustering_random": nx.density(graph),
        "small_world_index": (clustering / nx.density(graph)) / (aspl / row["aspl_random"]),
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected)
    louvain = nx.community.louvain_communities(graph, seed=0)
    assert row["modularity"] > nx.community.modularity(graph, louvain) - 0.01

    random = nx.gnm_random_graph(len(graph), len(graph.edges), seed=0)
    largest = random.subgraph(max(nx.connected_components(random), key=len)).copy()
    assert row["aspl_random"] == pytest.approx(nx.average_shortest_path_length(largest), rel=0.04)
    bins = tables["clustering"]
    assert bins["clustering"] @ bins["nodes"] == pytest.approx(clustering * len(graph))
    reference = row["mean_local_clustering_same_degrees"] * len(graph)
    assert bins["clustering_same_degrees"] @ bins["nodes"] == pytest.approx(reference)


def test_graphml_opens_with_its_attributes(tmp_path):
    tokens = ["<a>", "nan", "红楼", "&", "<a>", "nan", "it's", "nan"]
    paths = tmp_path / "plain.graphml.gz", tmp_path / "directed.graphml.gz"
    write_graphml(Cooccurrences.from_tokens(tokens, 1), nodes_of(tokens), *paths)
    for path, expected in zip(paths, networkx_graphs(tokens, 1), strict=True):
        read = nx.read_graphml(path)
        read = nx.relabel_nodes(read, dict(read.nodes("label")))
        assert set(read) == set(expected)
        assert read.is_directed() == expected.is_directed()
        assert len(read.edges) == len(expected.edges)
        assert all(read[a][b]["weight"] == weight for a, b, weight in expected.edges(data="weight"))
        graph = igraph.Graph.Read_GraphMLz(str(path))
        assert graph.vs.find(token="nan")["degree"] == 3
        assert sum(graph.es["weight"]) == 7


def test_a_worked_example():
    """A strip of three triangles."""
    nodes = nodes_of(list("abcde"), 2)
    assert nodes["degree"].tolist() == [2, 3, 4, 3, 2]
    assert nodes["betweenness"].tolist() == pytest.approx([0, 0.5, 2, 0.5, 0])
    assert nodes["closeness"].tolist() == pytest.approx([4 / 6, 4 / 5, 1, 4 / 5, 4 / 6])
    assert nodes["clustering"].tolist() == pytest.approx([1, 2 / 3, 1 / 2, 2 / 3, 1])


def test_the_tutorials_example():
    """Figure 12 of "Language networks: a practical approach", with a letter for each word."""
    nodes = nodes_of(list("abcdefghijkd"), 2).round(2)
    published = {
        "degree": [4, 4, 4, 3, 4, 3, 6, 4, 4, 2, 4],
        "pagerank": [0.09, 0.1, 0.09, 0.07, 0.09, 0.08, 0.14, 0.09, 0.09, 0.06, 0.09],
        "betweenness": [3.82, 6.27, 1.5, 1.73, 2.0, 2.57, 17.47, 5.37, 2.95, 0.0, 3.33],
    }
    assert sorted(nodes[list(published)].to_numpy().tolist()) == sorted(
        map(list, zip(*published.values(), strict=True))
    )
