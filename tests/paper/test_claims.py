from dataclasses import replace

import pytest

from examples import evidence_of
from wordpaths.stats.verdicts import AGREES, DIFFERS, UNDECIDED
from wordpaths.targets.paper.analysis import claims_table


def claims_of(evidence):
    table = claims_table(evidence)
    return lambda words: table[table["claim"].str.contains(words)].squeeze()


def books(name, values, key="shift", **spec):
    return {f"{name}{index}": spec | {key: value} for index, value in enumerate(values)}


def test_one_book_decides_nothing_and_every_claim_says_why():
    table = claims_table(evidence_of(a={}))
    assert set(table["verdict"]) == {UNDECIDED}
    assert table["note"].str.contains("^needs |no interval").all()


@pytest.mark.parametrize(
    ("shifts", "verdict"),
    [((0.04, 0.05, 0.06), AGREES), ((0.29, 0.3, 0.31), DIFFERS), ((-0.1, 0.3, 0.7), UNDECIDED)],
)
def test_a_wide_interval_is_no_disagreement(shifts, verdict):
    evidence = evidence_of(**books("z", shifts), **books("e", (-0.01, 0, 0.01), language="en"))
    assert claims_of(evidence)("networks have alike L")["verdict"] == verdict


@pytest.mark.parametrize(
    ("rises", "verdict"),
    [((2.9, 3, 3.1), AGREES), ((0.9, 1, 1.2), DIFFERS), ((0, 1.5, 4), UNDECIDED)],
)
def test_late_qing_must_lead_by_more_than_chance(rises, verdict):
    evidence = evidence_of(
        **books("q", rises, "rise", group="LQ"),
        **books("r", (0.9, 1, 1.1), "rise", group="RE"),
        alone={"group": "QING"},
    )
    row = claims_of(evidence)("most in Late Qing")
    assert row["verdict"] == verdict
    assert row["note"] == "LQ − QING: no interval: a side has one book only"


def test_two_authors_are_no_test_of_a_claim_on_eras():
    evidence = evidence_of(
        **books("a", (0, 0.01, 0.02), group="A", author="A"),
        **books("b", (2, 2.01, 2.02), group="B", author="B"),
    )
    row = claims_of(evidence)("has the same peak")
    assert row["study"] == "A − B: −2.00 (−2.02 to −1.98)"
    assert (row["verdict"], row["note"]) == (UNDECIDED, "A − B: speaks of A and B alone")


def test_hubs_and_commas_are_judged_on_the_direction_that_the_paper_names():
    specs = {"alice": {"language": "en", "hub": 5000, "commas": 900}}
    specs["alice-zh"] = {"translation_of": "alice"}
    for index in range(3):
        specs[f"z{index}"] = {"hub": 550 + index, "commas": 30 + index}
        specs[f"t{index}"] = {"language": "en", "translation_of": f"z{index}"}
    claim = claims_of(evidence_of(**specs))
    assert claim("original has a larger hub")["study"] == "1.10 (1.10 to 1.11)"
    assert claim("original has a larger hub")["verdict"] == AGREES
    # Three times as many is still more, though the paper's three pairs have about twice.
    assert claim("original has more commas")["verdict"] == AGREES
    assert claim("English side of a pair")["verdict"] == UNDECIDED


def test_a_verdict_on_asymptotes_holds_under_every_weighting():
    evidence = evidence_of(
        **books("z", (0.1, 0.11, 0.12)),
        **books("e", (0, 0.01, 0.02), language="en"),
        short={"nodes": 900},
    )
    row = claims_of(evidence)("higher asymptote")
    assert (row["verdict"], row["left_out"]) == (AGREES, "short")
    evidence.fits.loc[evidence.fits["language"] == "zh", "common_asymptote_e0"] -= 0.5
    assert claims_of(evidence)("higher asymptote")["verdict"] == UNDECIDED


def test_marks_make_books_alike_if_they_narrow_the_peaks():
    rises = (0, 0.1, 0.2, 0.3, 3, 3.1, 3.2, 3.3)
    assert claims_of(evidence_of(**books("z", rises, "rise")))("more alike")["verdict"] == AGREES
    assert claims_of(evidence_of(**books("z", rises)))("more alike")["verdict"] == DIFFERS


def test_noise_tiny_books_and_missing_commas_give_their_own_reasons():
    evidence = evidence_of(a={"offsets": 20}, e={"language": "en", "nodes": 12})
    claim = claims_of(replace(evidence, punctuation=evidence.punctuation[:0]))
    assert claim("peaks near 4")["note"].startswith("needs 100 offsets")
    assert claim("more in Chinese than")["note"] == "needs books that reach 1,000 nodes"
    assert claim("uses more commas")["note"] == "needs the comma among the marks"
