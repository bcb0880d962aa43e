import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime

from examples import model_curve, papers_model, study_tables
from wordpaths.stats.asymptotes import fit_curve
from wordpaths.stats.model import Model, residual_weights
from wordpaths.targets.paper.fits import fit_tables


@settings(max_examples=40)
@given(st.floats(1.15, 1.5), st.floats(0.25, 0.42), st.floats(8, 60), st.floats(1.4, 2.5))
def test_the_fit_recovers_the_papers_parameters(c0, alpha, n0, theta):
    known = {"c0": c0, "alpha": alpha, "n0": n0, "theta": theta}
    row = fit_curve(model_curve(20_000, **known))[1]
    assert {name: row[name] for name in known} == pytest.approx(known, rel=1e-3)


def test_the_gradient_equals_finite_differences():
    nodes, values = np.array([2.0, 15, 4000]), np.array([0.2, 0.4, 2.5, 1.7])
    expected = approx_fprime(values, lambda v: Model(*v).aspl(nodes))
    assert Model(*values).gradient(nodes) == pytest.approx(expected, abs=1e-4)


def test_every_decade_weighs_the_same_however_many_sizes_it_has():
    nodes = np.array([10.0, 100, 200, 300, 500, 1000])
    squares = residual_weights(nodes, 0) ** 2
    first_decade = squares[0] + np.log(10) / 2
    assert (first_decade, squares.sum()) == pytest.approx((np.log(10), np.log(100)))


def test_the_range_holds_the_asymptotes_of_all_three_weights():
    curve = model_curve(20_000)
    curve["aspl"] -= 0.1 * (curve["nodes"] / 20_000) ** 0.5
    row = fit_curve(curve)[1]
    assert row["asymptote_low"] < row["asymptote"] < row["asymptote_high"]
    assert row["asymptote"] == pytest.approx(1 / row["alpha"], abs=1e-3)


@pytest.mark.parametrize(
    ("curve", "reason"),
    [
        (model_curve(8), "too short to fit"),
        (model_curve(1999), "ends below 2,000"),
        (model_curve(5000, c0=2.5), "exceeds the last L"),
        (model_curve(5000, theta=0.8), "theta ends on a bound"),
    ],
)
def test_a_withheld_asymptote_says_why(curve, reason):
    model, row = fit_curve(curve)
    assert reason in row["note"]
    assert np.isnan([row["asymptote"], row["asymptote_low"], row["asymptote_high"]]).all()
    assert (model is None) == ("too short" in reason)


def test_asymptotes_to_compare_come_from_the_same_sizes_and_every_book_that_reaches_them():
    specs = {book: {"nodes": 30_000} for book in "abc"} | {"d": {"nodes": 7000, "shift": 0.04}}
    books, curves = study_tables(
        **specs, e={"group": "H", "nodes": 7000}, tiny={"group": "I", "nodes": 500}
    )
    curves.loc[curves["nodes"] > 6310, "aspl"] -= 0.3
    fits = fit_tables(books, curves)[0].query("mode == 'words'").set_index("name")
    assert set(fits["common_nodes"]) == {6310}
    assert fits["common_asymptote"][["a", "e", "H"]].tolist() == pytest.approx(
        [1 / 0.39] * 3, abs=1e-3
    )
    assert fits.loc["G", ["left_out", "common_left_out"]].tolist() == ["d", ""]
    assert fits.loc["G", "common_aspl"] == pytest.approx(papers_model(6310) + 0.01)
    assert fits.loc["G", "aspl_1000"] == pytest.approx(papers_model(1000) + 0.01)
    assert fits.loc["I", "common_left_out"] == "tiny"
    assert fits.loc["tiny", "common_note"] == "not fitted: it ends below 6,310 nodes"
    assert (fits["common_asymptote"].isna() == (fits["common_note"] != "")).all()


def test_a_groups_last_value_includes_the_books_left_out_of_its_curve():
    books, curves = study_tables(a={}, b={}, c={}, short={"nodes": 100})
    fits, fitted = fit_tables(books, curves)
    group = fits[fits["kind"] == "group"].iloc[0]
    assert group["aspl_last"] == pytest.approx(papers_model([3000, 3000, 3000, 100]).mean())
    assert (group["nodes"], group["aspl_1000"]) == (2512, pytest.approx(papers_model(1000)))
    assert fitted["aspl"].to_numpy() == pytest.approx(papers_model(fitted["nodes"]), abs=1e-3)
