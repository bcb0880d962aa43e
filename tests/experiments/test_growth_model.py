import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from wordpaths.network.altering import Text
from wordpaths.network.walk import Walk
from wordpaths.paths.growth import grow
from wordpaths.paths.protocol import shared_sizes
from wordpaths.targets.experiments.calibration import (
    calibrate,
    fit_new_node_chances,
    mean_vocabulary,
    model_growths,
)
from wordpaths.targets.experiments.growth_model import GrowthModel, simulate
from wordpaths.targets.experiments.measuring import curve_of
from wordpaths.targets.experiments.model_comparison import distribution

seeded = np.random.default_rng
# xi near 1, between 0 and 1, changing sign, and so far below 0 that rejection gives up.
MODELS = [(0.9, 0.5, 0, 0), (1.1, 0.4, 0.7, 0.2), (1.0, 0.6, 3, 0.8), (0.9, 0.4, 9, 0)]


def next_chances(text, p0, delta, c1, eta):
    """The paper's rule, from the text alone."""
    edges = {frozenset(pair) for pair in pairwise(text)}
    degrees = Counter(node for edge in edges for node in edge)
    new, xi = min(1, p0 * (len(text) + 1) ** (delta - 1)), 1 - c1 * len(degrees) ** -eta
    weights = {node: degree**xi for node, degree in degrees.items() if node != text[-1]}
    total = sum(weights.values())
    return {len(degrees): new} | {node: (1 - new) * one / total for node, one in weights.items()}


@pytest.mark.parametrize("model", MODELS)
def test_short_texts_come_with_their_exact_probabilities(model):
    chances, draws, generator = {(0, 1): 1.0}, 20_000, seeded(1)
    for _ in range(5):
        chances = {
            (*text, node): chance * step
            for text, chance in chances.items()
            for node, step in next_chances(text, *model).items()
        }
    texts = (simulate(GrowthModel(*model), generator, length=7).nodes for _ in range(draws))
    seen = Counter(tuple(text.tolist()) for text in texts)
    assert seen.keys() <= chances.keys()
    table = pd.DataFrame([(seen[text], draws * chance) for text, chance in chances.items()])
    pooled = table.groupby(np.where(table[1] < 10, -1, table.index)).sum()
    assert stats.chisquare(pooled[0], pooled[1]).pvalue > 0.001


@pytest.mark.parametrize("model", [(1.5, 0.6, 0, 0), (1.5, 0.6, 1, 0.1)])
def test_longer_texts_have_the_hubs_and_edges_of_a_plain_sampler(model):
    def shape(text):
        edges = {frozenset(pair) for pair in pairwise(text)}
        return len(edges), Counter(node for edge in edges for node in edge).most_common(1)[0][1]

    plain, ours, generator = [], [], random.Random(0)
    for seed in range(80):
        text = [0, 1]
        while len(text) < 150:
            chances = next_chances(text, *model)
            text += generator.choices(list(chances), list(chances.values()))
        plain.append(shape(text))
        ours.append(shape(simulate(GrowthModel(*model), seeded(seed), length=150).nodes.tolist()))
    assert stats.ttest_ind(plain, ours).pvalue.min() > 0.001


def test_a_million_steps_obey_heaps_law():
    text = simulate(GrowthModel(0.8, 0.7, 1, 0.25), seeded(0), length=10**6)
    expected = 0.8 / 0.7 * 10**4.2
    assert len(text.nodes) == 10**6
    assert abs(text.nodes.max() - expected) < 4 * expected**0.5


def test_a_walk_that_always_finds_a_new_node_is_a_chain():
    sizes = shared_sizes(100)
    growth = simulate(GrowthModel(1, 1, 1, 1), seeded(0), size=100).growth(sizes)
    assert curve_of([growth], "bitset")["aspl"].tolist() == pytest.approx(
        [(n + 1) / 3 for n in sizes]
    )


@settings(max_examples=40)
@given(st.sampled_from(MODELS), st.integers(0, 999), st.integers(2, 30))
def test_the_networks_are_those_of_the_walk_read_as_a_book(model, seed, size):
    text = simulate(GrowthModel(*model), seeded(seed), size=size)
    sizes = list(range(2, size + 1))
    ours, read = text.growth(sizes), grow(Walk.from_tokens(list(map(str, text.nodes))), 0, sizes)
    assert ours.edge_counts.tolist() == read.edge_counts.tolist()
    assert ours.edges.tolist() == np.sort(read.edges).tolist()


@pytest.mark.parametrize(
    "model", [(0, 0.5, 1, 1), (1, 0, 1, 1), (1, 0.5, -1, 1), (1, 0.5, np.nan, 1)]
)
def test_parameters_outside_the_model_are_refused(model):
    with pytest.raises(ValueError, match="needs p0 > 0"):
        simulate(GrowthModel(*model), seeded(0), size=10)


@given(st.lists(st.integers(0, 6), min_size=1, max_size=25))
def test_mean_vocabulary_counts_every_passage_of_the_cycle(tokens):
    count, lengths = len(tokens), np.arange(1, len(tokens) + 1)
    expected = [np.mean([len(set((tokens * 2)[i : i + n])) for i in range(count)]) for n in lengths]
    assert mean_vocabulary(np.array(tokens), lengths) == pytest.approx(expected)


def test_delta_is_the_inverse_of_zipfs_exponent():
    # Independent draws from r^-a have Gamma(1 - 1/a) (t / zeta(a))^(1/a) types, so p0 is 0.69.
    p0, delta = fit_new_node_chances(seeded(0).zipf(2, 200_000), 10**6)
    assert delta == pytest.approx(0.5, abs=0.03)
    assert p0 == pytest.approx(0.69, abs=0.12)


# Below a xi of about 0.3, L no longer depends on it, and so cannot tell it.
@pytest.mark.parametrize("attachment", [(0, 0), (1, 0.1)])
def test_calibration_recovers_the_attachment(attachment):
    text = Text.from_tokens([f"w{rank}" for rank in seeded(0).zipf(1.3, 8000)])
    true = GrowthModel(*fit_new_node_chances(text.tokens, 1000), *attachment)
    curve = curve_of(model_growths(true, shared_sizes(1000), 20, "other seeds", text), "bitset")
    assert calibrate(text, curve, "bitset").xi(1000) == pytest.approx(true.xi(1000), abs=0.1)


def test_the_degree_distribution_is_the_share_with_at_least_each_degree():
    star_and_chain = distribution(np.array([[3, 1, 1, 1], [1, 2, 2, 1]]))
    assert star_and_chain.to_numpy().tolist() == [
        [1, 1, 1, 1],
        [2, 0.375, 0.25, 0.5],
        [3, 0.125, 0, 0.25],
    ]
