from itertools import pairwise

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from examples import measures_of, study_tables, zipf_text
from wordpaths.io.tables import rows_of, stacked
from wordpaths.network.walk import Walk
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.measures import with_growth
from wordpaths.stats.questions import questions_table
from wordpaths.study.measure_names import OF_GROWTH
from wordpaths.targets.structure.growing import costly_measures, growth_table, networks
from wordpaths.targets.structure.growth_tables import growth_tables
from wordpaths.targets.structure.topology import Topology


def grown(tokens, offset, size):
    graph = nx.Graph()
    for one, other in pairwise([*tokens[offset:], *tokens]):
        if len(graph) == size:
            break
        if one != other:
            graph.add_edge(one, other)
    return graph


def hub_share(graph):
    values = nx.betweenness_centrality(graph)
    hubs = sorted(graph, key=graph.degree, reverse=True)[:10]
    return sum(values[hub] for hub in hubs) / sum(values.values())


def test_each_measure_is_networkxs_over_the_stated_offsets():
    tokens = [f"w{n}" for n in np.random.default_rng(0).zipf(1.8, 6400) % 70]
    table = rows_of(growth_table(tokens), mode="words").set_index(["measure", "nodes"])
    graphs = [grown(tokens, offset, 40) for offset in range(100, 6400, 200)]
    expected = {
        "clustering": map(nx.average_clustering, graphs),
        "transitivity": map(nx.transitivity, graphs),
        "assortativity": map(nx.degree_assortativity_coefficient, graphs),
        "efficiency": map(nx.global_efficiency, graphs),
        "diameter": map(nx.diameter, graphs),
        "hub_betweenness": map(hub_share, graphs[1::4]),
    }
    for measure, values in expected.items():
        values, row = list(values), table.loc[measure, 40]
        assert row[["mean", "sd", "offsets"]].tolist() == pytest.approx(
            [np.mean(values), np.std(values), len(values)]
        ), measure
    assert table.loc["transitivity", 2]["offsets"] == 0


def test_modularity_is_that_of_a_partition_as_good_as_louvains():
    walk = Walk.from_tokens(zipf_text(3000))
    network = Topology(len(walk.vocabulary), walk.book_edges)
    graph, found = nx.Graph(walk.book_edges.tolist()), costly_measures(network, 1)["modularity"]
    parts = nx.utils.groups(dict(enumerate(network.communities.membership))).values()
    assert found == pytest.approx(nx.community.modularity(graph, parts))
    assert (
        found
        > nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=0)) - 0.005
    )


def test_larger_networks_take_fewer_offsets():
    walk = Walk.from_tokens([str(n % 10_500) for n in range(40_000)])
    made = [(one.node_count, costly) for one, costly in networks(walk, [1000, 1259, 10_400], 1)]
    counts = pd.DataFrame(made).groupby(0)[1].agg(["size", "sum"])
    assert counts.to_numpy().tolist() == [[32, 8], [8, 2], [4, 1]]


def test_the_shuffle_undoes_a_planted_order():
    """Fixed triples of words that repeat make triangles, and a shuffle has few."""
    triples = np.random.default_rng(0).permutation(200)
    tokens = [f"{name}{triple}" for triple in triples for name in "abca"]
    row = rows_of(growth_table(tokens), mode="words", measure="clustering").set_index("nodes")
    assert row["mean"][316] > 0.6 > 0.1 > row["shuffled"][316]


def made_up_growth(curves, values):
    """`values` has each book's measures with marks. Without them, they are a tenth more."""
    rows = curves[["book", "mode", "nodes"]].assign(sd=0.01)
    rows["mean"] = rows["book"].map(values) + 0.1 * (rows["mode"] == "words")
    return stacked(dict.fromkeys(OF_GROWTH, rows.assign(shuffled=rows["mean"] / 2)), "measure")


def test_means_effects_and_pairs_are_at_equal_size():
    specs = {"a": {}, "b": {"nodes": 2600}, "c": {}, "t": {"translation_of": "a", "nodes": 1300}}
    books, curves = study_tables(**specs)
    growth = made_up_growth(curves, {"a": 0.2, "b": 0.3, "c": 0.4, "t": 0.9})
    details = books.drop_duplicates("book").drop(columns=["mode", "nodes"])
    tables = growth_tables(details, growth)
    means = rows_of(tables["growth_effects"], kind="group", measure="diameter").set_index(
        "quantity"
    )
    assert set(means["nodes"]) == {2512}
    expected = {"tokens": 0.3, "words": 0.4, "effect": 0.1, "effect_shuffled": 0.05}
    expected |= {"order_tokens": 0.15, "order_words": 0.2}
    assert means["mean"].to_dict() == pytest.approx(expected)
    assert means["high"]["tokens"] == pytest.approx(0.3 + 4.302653 * 0.1 / 3**0.5, abs=1e-6)
    curve = rows_of(tables["growth_groups"], mode="tokens", measure="diameter")
    assert curve[["mean", "shuffled", "books"]].to_numpy()[-1] == pytest.approx([0.3, 0.15, 3])
    pairs = tables["growth_translations"]
    assert (set(pairs["nodes"]), set(pairs["difference"].round(9))) == ({1259}, {0.7})


def test_a_question_can_name_a_measure_once_it_is_measured():
    books, curves = study_tables(**{f"b{n}": {"year": str(1850 + n)} for n in range(6)})
    growth = made_up_growth(curves, {f"b{n}": 0.01 * n for n in range(6)})

    def answer(measures):
        return questions_table([parse_question("modularity_words ~ year", measures)], measures)

    assert "not measured yet" in answer(measures_of(books, curves))["note"].item()
    measures = measures_of(books, with_growth(curves, growth))
    assert answer(measures)["estimate"].item() == pytest.approx(0.01)
    assert measures["modularity_effect"].tolist() == pytest.approx([0.1] * 6)
