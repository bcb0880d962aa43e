import igraph
import numpy as np
import pytest

from examples import zipf_text
from wordpaths.network.walk import Walk
from wordpaths.stats.laws import fit_heaps, fit_power_law, fit_zipf
from wordpaths.targets.paper.laws import laws_of


@pytest.mark.parametrize(("exponent", "cutoff"), [(2.0, 1), (1.8, 6), (2.6, 4)])
def test_the_degree_exponent_and_its_cutoff_are_recovered(exponent, cutoff):
    random = np.random.default_rng(1)
    drawn = random.zipf(exponent, 200_000)
    tail = drawn[drawn >= cutoff][:5000]
    body = random.integers(1, cutoff, 3000) if cutoff > 1 else tail[:0]
    law = fit_power_law(np.concatenate([body, tail]))
    assert law.exponent == pytest.approx(exponent, abs=0.06)
    assert cutoff <= law.cutoff <= 3 * cutoff


def test_the_exponent_equals_igraphs():
    degrees = np.random.default_rng(2).zipf(2.2, 1500) + 1
    law = fit_power_law(degrees)
    theirs = igraph.power_law_fit(degrees.tolist(), law.cutoff, "discrete", p_precision=0.5)
    assert law.exponent == pytest.approx(theirs.alpha, abs=1e-3)


@pytest.mark.parametrize(("alpha", "beta"), [(1.0, 0.0), (1.2, 2.7), (0.9, -0.5)])
def test_zipf_and_mandelbrots_parameters_are_recovered(alpha, beta):
    weights = (np.arange(1, 20_001) + beta) ** -alpha
    law = fit_zipf(np.random.default_rng(3).multinomial(400_000, weights / weights.sum()))
    assert (law.alpha, law.beta) == (pytest.approx(alpha, abs=0.02), pytest.approx(beta, abs=0.2))


@pytest.mark.parametrize("delta", [0.6, 0.8])
def test_heaps_exponent_is_recovered(delta):
    # Tokens drawn with a Zipf exponent of 1 / delta obey Heaps' law with delta.
    texts = (zipf_text(100_000, seed, 1 / delta) for seed in range(8))
    estimates = [fit_heaps(Walk.from_tokens(text).nodes).delta for text in texts]
    assert np.mean(estimates) == pytest.approx(delta, abs=0.02)


def test_a_tiny_book_has_hubs_and_says_why_it_has_no_fits():
    laws = laws_of(Walk.from_tokens(list("abacada")))
    assert laws["hubs"].iloc[0].tolist() == [1, "a", 3, 4]
    assert laws["fits"]["note"].item() == "too little text to fit: degree, zipf, heaps"
    assert laws["points"].query("law == 'degree'")[["x", "y"]].to_numpy().tolist() == [
        [1, 1],
        [3, 0.25],
    ]
