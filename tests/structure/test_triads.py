from collections import Counter
from itertools import combinations, product

import igraph
import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from examples import zipf_text
from wordpaths.targets.structure.census import census
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.links import TRIADS, Links
from wordpaths.targets.structure.shuffling import ROUNDS_TO_SETTLE, Shuffle
from wordpaths.targets.structure.significance import triad_tables

NODES = 9
NODE = st.integers(0, NODES - 1)
ARCS = st.sets(st.tuples(NODE, NODE).filter(lambda arc: arc[0] != arc[1]), min_size=1)


def links_of(arcs, node_count=NODES):
    return Links.from_arcs(node_count, np.array(sorted(arcs), np.uint32))


def arcs_of(links):
    pairs = list(map(tuple, links.pairs.tolist()))
    return pairs + [(b, a) for a, b in pairs[links.one_way :]]


def three_degrees(arcs):
    arcs = set(arcs)
    ends = (
        end
        for a, b in arcs
        for end in ([(a, "mutual")] if (b, a) in arcs else [(a, "out"), (b, "in")])
    )
    return Counter(ends)


@pytest.mark.parametrize("name", TRIADS)
def test_the_pictured_triads_have_networkxs_names(name):
    assert nx.triad_type(nx.DiGraph(TRIADS[name])) == name


@given(ARCS)
def test_the_census_is_networkxs(arcs):
    expected = nx.triadic_census(nx.DiGraph(arcs))
    assert census(links_of(arcs)).tolist() == [expected[name] for name in TRIADS]


@pytest.mark.parametrize("window", [1, 3])
def test_the_census_of_a_text_is_igraphs(window):
    text = Cooccurrences.from_tokens(zipf_text(4000), window)
    expected = igraph.Graph(text.arcs.pairs.tolist(), directed=True).triad_census()
    counts = census(Links.from_arcs(len(text.vocabulary), text.arcs.pairs))
    assert counts.tolist() == [expected[name] for name in TRIADS]


def test_a_hubs_open_triads_do_not_overflow():
    leaves = 100_000
    counts = census(links_of([(0, leaf + 1) for leaf in range(leaves)], leaves + 1))
    assert counts.tolist() == [leaves * (leaves - 1) // 2] + [0] * 12


def assert_same_degrees(links, rounds):
    arcs = arcs_of(Shuffle(links, np.random.default_rng(0)).advance(rounds))
    assert len(set(arcs)) == len(arcs)
    assert all(a != b for a, b in arcs)
    assert three_degrees(arcs) == three_degrees(arcs_of(links))


@given(ARCS)
def test_a_shuffle_keeps_each_nodes_three_degrees(arcs):
    assert_same_degrees(links_of(arcs), 3)


def test_a_shuffle_keeps_the_degrees_of_a_text():
    text = Cooccurrences.from_tokens(zipf_text(12_000), 2)
    assert_same_degrees(Links.from_arcs(len(text.vocabulary), text.arcs.pairs), ROUNDS_TO_SETTLE)


def all_networks_like(links):
    """By trying every kind of link between every pair."""
    pairs = list(combinations(range(links.node_count), 2))
    wanted = three_degrees(arcs_of(links))

    def extended(arcs, rest):
        if not three_degrees(arcs) <= wanted:
            return
        if not rest:
            yield from [frozenset(arcs)] * (three_degrees(arcs) == wanted)
            return
        (a, b), *rest = rest
        for forth, back in product([[], [(a, b)]], [[], [(b, a)]]):
            yield from extended(arcs + forth + back, rest)

    return set(extended([], pairs))


def reached_by_exchanges(start, networks):
    """By steps that change the links between two pairs of nodes, and no others."""

    def is_step(one, other):
        return nx.is_isomorphic(nx.Graph(list(one ^ other)), nx.cycle_graph(4))

    steps = nx.Graph(pair for pair in combinations(networks, 2) if is_step(*pair))
    return nx.node_connected_component(steps, start)


@pytest.mark.parametrize(
    "links",
    [
        links_of([(0, 1), (1, 0), (2, 3), (3, 2), (0, 2), (0, 4), (1, 3), (4, 1), (3, 4)], 5),
        links_of([(0, 1), (0, 2), (1, 2), (4, 0), (3, 4)], 5),
        Links.from_edges(6, np.array([(0, 1), (0, 2), (0, 3), (1, 2), (3, 4), (4, 5)], np.uint32)),
    ],
    ids=["mixed", "one-way", "undirected"],
)
def test_a_shuffle_draws_every_network_equally_often(links):
    possible = all_networks_like(links)
    shuffle = Shuffle(links, np.random.default_rng(0))
    seen = Counter(frozenset(arcs_of(one)) for one in shuffle.draws(1500))
    # In so small a directed network, a cycle can have no room to turn round.
    reached = (
        reached_by_exchanges(frozenset(arcs_of(links)), possible) if links.one_way else possible
    )
    assert len(reached) > 2
    assert set(seen) == reached
    assert chisquare(list(seen.values())).pvalue > 0.01


def test_the_profile_finds_planted_cycles():
    """Phrases a-b-c-a among words that are used once."""
    tokens = [f"{word}{phrase}" for phrase in range(150) for word in "abca"]
    tables = triad_tables(Cooccurrences.from_tokens(tokens, 1))
    triads = tables["triads"].set_index("triad")
    assert triads.loc["030C", "count"] == 150
    assert triads["profile"].idxmax() == "030C"
    assert (triads["profile"] ** 2).sum() == pytest.approx(1)
    # There is no mutual link to make one of.
    assert np.isnan(triads.loc["300", "z"])
    assert triads.loc["300", "profile"] == 0
    drawn = tables["mixing"].query("used and triad == '030C'")["count"].to_numpy()
    assert len(drawn) == 100
    assert triads.loc["030C", "z"] == pytest.approx((150 - drawn.mean()) / drawn.std(ddof=1))


def test_chains_from_different_seeds_agree_and_forget():
    text = Cooccurrences.from_tokens(zipf_text(4000), 1)
    one, other = (triad_tables(text, seed=seed)["triads"] for seed in (0, 1))
    assert ((one["random_mean"] - other["random_mean"]).abs() < 0.6 * one["random_sd"]).all()
    assert one["autocorrelation"].mean() < 0.2
