import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordpaths
from examples import zipf_text
from wordpaths.network.walk import Walk
from wordpaths.paths.measuring import measure_offsets
from wordpaths.paths.sampling import halvings, measure_within


@given(st.integers(1, 3000), st.integers(1, 5000))
def test_halvings_give_each_number_once_and_evenly(count, parts):
    lots = halvings(count, parts)
    taken = next(lots)
    assert np.ptp(np.diff([*taken, count])) <= 1
    assert sorted(taken + [one for _ in range(12) for one in next(lots)]) == list(range(count))


def test_rows_are_the_full_protocols_and_a_tiny_tolerance_takes_all():
    walk = Walk.from_tokens(zipf_text(4000))
    every = measure_offsets(walk, 20, sizes=[50, 400]).tolist()
    some = measure_within(walk, 20, 0.05, sizes=[50, 400]).tolist()
    assert some == [row for row in every if row in some]
    assert len(some) < len(every)
    assert measure_within(walk, 20, 1e-12, threads=2, sizes=[50, 400]).tolist() == every


@pytest.mark.parametrize("seed", range(4))
def test_the_curve_is_within_its_tolerance_even_past_an_odd_passage(seed):
    """A list of new words is a chain, with paths many times as long as elsewhere."""
    tokens = np.random.default_rng(seed).zipf(1.4, 30_000).astype(str).tolist()
    tokens[7777:7777] = [f"name{number}" for number in range(60)]
    network, sizes = wordpaths.build_network(tokens), [5, 13, 40, 126, 398, 1259]
    exact = wordpaths.curve(network, 20, sizes=sizes)
    near = wordpaths.curve(network, 20, sizes=sizes, precision=0.01)
    assert (near["aspl"] - exact["aspl"]).abs().max() <= 0.01
    assert near["error"].max() <= 0.01
    assert ((near["error"] == 0) == (near["offsets"] == exact["offsets"])).all()
    assert near["offsets"].iloc[-1] < exact["offsets"].iloc[-1]
