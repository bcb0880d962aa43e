import numpy as np
import pandas as pd
from scipy.signal import lfilter

from wordpaths.stats.stretches import difference_between, stretches_of, within_text


def test_stretches_neither_overlap_nor_run_over_the_end():
    offsets = pd.DataFrame({"offset": range(0, 1000, 100), "nodes": 2, "tokens": 250})
    offsets["distance_sum"] = 2 * offsets["offset"]
    assert stretches_of(within_text(offsets, 2, 1000)).tolist() == [0, 300, 600]


def test_intervals_cover_though_neighbouring_stretches_are_alike():
    rng, covered, found = np.random.default_rng(0), 0, 0
    for _ in range(400):
        first, second = (lfilter([1], [1, -0.4], rng.normal(size=count)) for count in (60, 30))
        row = difference_between(first + 1.5, second)
        covered, found = covered + (row["low"] < 1.5 < row["high"]), found + (row["low"] > 0)
    assert covered > 0.92 * 400
    assert found > 0.9 * 400


def test_one_stretch_gives_no_interval():
    row = difference_between(np.array([3.0]), np.array([1.0, 2.0]))
    assert (row["difference"], np.isnan(row["low"]), bool(row["note"])) == (1.5, True, True)
