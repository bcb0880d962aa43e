import numpy as np
import pytest

from examples import structure_of
from running import read_table
from wordpaths.io.tables import rows_of, stack_each, write_table
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.figures.degrees import book_degree_figure
from wordpaths.targets.structure.regimes import TwoRegimes, fit_regimes, objection
from wordpaths.text.marks import MODES

DEGREES = np.arange(10, 2_000_000)


def probabilities(low, high, crossover):
    weights = (DEGREES / crossover) ** -np.where(crossover > DEGREES, low, high)
    return weights / weights.sum()


def drawn(low, high, crossover, size=20_000):
    return np.random.default_rng(0).choice(DEGREES, size, p=probabilities(low, high, crossover))


def test_the_laws_shares_are_sums_of_its_terms():
    expected = probabilities(1.5, 2.7, 200)[::-1].cumsum()[::-1][:1000]
    shares = TwoRegimes(10, 200, 1.5, 2.7).ccdf(DEGREES[:1000])
    assert shares == pytest.approx(expected, rel=1e-4)


def test_a_planted_crossover_is_found():
    fit = fit_regimes(drawn(1.5, 2.7, 200), 10)
    assert (fit.law.exponent_low, fit.law.exponent_high) == pytest.approx((1.5, 2.7), abs=0.1)
    assert fit.law.crossover == pytest.approx(200, rel=0.15)
    assert fit.crossover_range[0] <= fit.law.crossover <= fit.crossover_range[1]
    assert objection(fit) == ""


def test_one_law_is_never_taken_for_two():
    for degrees in drawn(2.0, 2.0, 40, size=(10, 1000)):
        assert "one power law fits as well" in objection(fit_regimes(degrees, 10))


def test_a_flatter_tail_is_no_kernel():
    assert "flatter" in objection(fit_regimes(drawn(2.7, 1.8, 40, size=5000), 10))


@pytest.mark.parametrize("degrees", [[], [1, 2, 50], [12] * 500])
def test_too_few_degrees_give_no_fit(degrees):
    assert "too few" in objection(fit_regimes(np.array(degrees, int), 10))


def text_with(degrees):
    """Words of about these degrees, between fillers whose own are too low to be fitted."""
    words = np.random.default_rng(0).permutation(np.arange(len(degrees)).repeat(degrees // 2))
    fillers = np.arange(len(words)) % (len(words) // 3)
    return [
        one for pair in zip(words, fillers, strict=True) for one in (f"w{pair[0]}", f"f{pair[1]}")
    ]


def test_only_a_second_regime_is_written_and_drawn(tmp_path):
    laws = {"tokens": (0.5, 4.0, 30), "words": (2.8, 2.8, 30)}
    texts = {mode: text_with(drawn(*laws[mode], size=300)) for mode in MODES}
    each = {mode: structure_of(Cooccurrences.from_tokens(texts[mode], 1), []) for mode in MODES}
    tables = {}
    for name, table in stack_each(each, "mode").items():
        write_table(table, tmp_path / name)
        tables[name] = read_table(tmp_path / name)

    two, one = (rows_of(tables["degree_laws"], mode=mode).iloc[0] for mode in laws)
    assert (two["two_regimes"], two["note"]) == (True, "")
    assert two["crossover"] == pytest.approx(30, rel=0.2)
    assert not one["two_regimes"]
    assert "one power law fits as well" in one["note"]
    assert one["exponent_low":"kernel_nodes"].isna().all()

    nodes = rows_of(tables["nodes"], mode="tokens")
    kernel = set(nodes.loc[nodes["degree"] >= two["crossover"], "token"])
    assert set(nodes.query("kernel == True")["token"]) == kernel
    assert (set(tables["kernel"]["token"]), len(tables["kernel"])) == (kernel, two["kernel_nodes"])
    assert rows_of(tables["nodes"], mode="words")["kernel"].isna().all()
    assert rows_of(tables["degrees"], mode="words")["fitted"].isna().all()

    with_two, with_one = book_degree_figure(tables).axes[:2]
    assert "crossover" in with_two.get_legend().get_texts()[1].get_text()
    assert (len(with_one.lines), with_one.get_legend()) == (1, None)
