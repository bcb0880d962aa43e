from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from wordpaths.targets.authorship.calibration import calibration_table, judged, probabilities
from wordpaths.targets.authorship.disputes import tested_length as length_for
from wordpaths.targets.authorship.imposters import scores


def trials_of(authors, gap, seed=0):
    """Similarities are normal, and higher by `gap` for a true author."""
    random, count = np.random.default_rng(seed), 20 * authors
    is_author = np.arange(count) % 2 == 0
    names = (np.arange(count) // 20).astype(str)
    return pd.DataFrame(
        {"book": names, "author": names, "language": "en", "length": "1000"}
        | {"held_out": np.where(is_author, "book", "author")}
        | {"similarity": random.normal(gap * is_author), "imposters": random.random(count)}
    )


def test_probabilities_are_the_true_posterior():
    points = np.array([[0, 0.5], [1, 0.5], [2, 0.5]])
    found = probabilities(trials_of(300, 2), points)
    assert found == pytest.approx(expit(2 * (points[:, 0] - 1)), abs=0.025)


def test_unseen_authors_are_calibrated():
    table = calibration_table(judged(trials_of(150, 2)))
    assert len(table) == 5
    assert table["true_share"].to_numpy() == pytest.approx(table["probability"], abs=0.06)


@pytest.mark.parametrize("gap", [0, -3])
def test_scores_that_say_nothing_or_mislead_give_no_verdict(gap):
    assert (judged(trials_of(10, gap))["verdict"] == "undecided").mean() > 0.98


def test_three_authors_cannot_give_certainty():
    found = probabilities(trials_of(3, 50), np.array([[-100, 0], [100, 1]]))
    assert found.tolist() == [0.2, 0.8]


def test_no_threshold_sees_the_authors_whom_it_judges():
    trials = trials_of(5, 2)
    is_own = trials["author"] == "0"
    swapped = trials["held_out"].mask(
        is_own, trials["held_out"].map({"book": "author", "author": "book"})
    )
    before, after = (judged(trials.assign(held_out=one)) for one in (trials["held_out"], swapped))
    assert before["probability"][is_own].equals(after["probability"][is_own])
    assert not before["probability"].equals(after["probability"])


def test_a_lead_in_one_feature_survives_half_the_rounds_and_one_in_all_every_round():
    weights = np.zeros((200, 2))
    weights[:, 0], weights[0, 1] = 1, 500
    narrow, broad = scores(SimpleNamespace(weights=weights), np.array([[1] * 200, [0] + [1] * 199]))
    assert narrow[:, 0].tolist() == [200, 500]
    assert narrow[:, 1] == pytest.approx([0.5, 0.5], abs=0.12)
    assert broad[:, 1].tolist() == [1, 0]


@pytest.mark.parametrize(("own", "expected"), [(6400, 6000), (730, 700), (300_000, 80_000)])
def test_a_text_is_tested_at_its_own_length(own, expected):
    text, *known = (SimpleNamespace(sequence=range(n)) for n in (own, 9000, 85_000, 90_000))
    assert length_for(text, known) == expected
