"""From scores to probabilities and verdicts, and how those fare on books that they never saw."""

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from wordpaths.targets.authorship.imposters import SCORES
from wordpaths.targets.authorship.intervals import DECIMALS, share_table
from wordpaths.targets.authorship.texts import Numbers

YES, NO, UNDECIDED = VERDICTS = "yes", "no", "undecided"
SURE = 2 / 3  # twice as likely as not
BANDS = (0, 0.1, 1 - SURE, SURE, 0.9, 1)
FEWEST_AUTHORS = 2  # in each kind of trial


def probabilities(trials: pd.DataFrame, scores: Numbers) -> Numbers:
    """That an author with these SCORES wrote the text, at even odds that any candidate did.

    It is a logistic regression (Platt 1999) on `trials` of one length: true authors, and the
    nearest candidates of outsiders. Each author counts once. n authors can show no more than
    (n + 1) / (n + 2), so no probability exceeds that.
    """
    is_author = (trials["held_out"] == "book").to_numpy()
    authors = np.array([trials["author"][is_author == kind].nunique() for kind in (False, True)])
    if authors.min() < FEWEST_AUTHORS:
        return np.full(len(scores), np.nan)
    least, most = 1 / (authors[0] + 2), (authors[1] + 1) / (authors[1] + 2)
    excerpts = trials.groupby(["held_out", "author"])["book"].transform("size").to_numpy()
    weights, targets = (
        1 / (authors[is_author.astype(int)] * excerpts),
        np.where(is_author, most, least),
    )
    known = trials[SCORES].to_numpy(float)
    mean, spread = known.mean(axis=0), known.std(axis=0) + 1e-9
    design = np.column_stack([np.ones(len(known)), (known - mean) / spread])

    def loss(terms: Numbers) -> tuple[float, Numbers]:
        odds = design @ terms
        value = weights @ (np.logaddexp(0, odds) - targets * odds)
        return value, (weights * (expit(odds) - targets)) @ design

    # With few authors, a slope can turn negative by chance, and would reward being far.
    bounds = [(None, None), *[(0, None)] * len(SCORES)]
    constant, *slopes = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, tol=1e-12).x
    return expit(constant + (scores - mean) / spread @ slopes).clip(least, most).round(DECIMALS)


def verdicts(probabilities: Numbers) -> Numbers:
    return np.select([probabilities >= SURE, probabilities <= 1 - SURE], [YES, NO], UNDECIDED)


def judged(trials: pd.DataFrame) -> pd.DataFrame:
    """With each trial's probability and verdict, from the trials of other authors' books alone."""
    found = pd.Series(np.nan, trials.index)
    for _, alike in trials.groupby("length"):
        for author, own in alike.groupby("author"):
            others = alike[alike["author"] != author]
            found[own.index] = probabilities(others, own[SCORES].to_numpy(float))
    return trials.assign(probability=found, verdict=verdicts(found.to_numpy()))


def verdict_shares(trials: pd.DataFrame) -> pd.DataFrame:
    """How often each verdict falls on true authors (`book` held out) and on outsiders."""
    tested = trials.dropna(subset="probability").rename(columns={"verdict": "given"})
    each = tested.merge(pd.DataFrame({"verdict": VERDICTS}), how="cross")
    each["count"] = each["given"] == each["verdict"]
    return share_table(each, ["language", "length", "held_out", "verdict"], "count", "share")


def calibration_table(trials: pd.DataFrame) -> pd.DataFrame:
    """In each band of probability, the share of true authors, were they half of all trials."""
    tested = trials.dropna(subset="probability")
    weight = 1 / tested.groupby(["length", "held_out"])["book"].transform("size")
    tested = tested.assign(
        band=np.searchsorted(BANDS[1:-1], tested["probability"]),
        weight=weight,
        expected=weight * tested["probability"],
        found=weight * (tested["held_out"] == "book"),
    )
    bands = tested.groupby(["language", "length", "band"])
    sums = bands[["weight", "expected", "found"]].sum()
    table = bands["book"].agg(trials="size", books="nunique").reset_index()
    return table.assign(
        band=[f"{BANDS[one]:.2f} to {BANDS[one + 1]:.2f}" for one in table["band"]],
        probability=(sums["expected"] / sums["weight"]).to_numpy(),
        true_share=(sums["found"] / sums["weight"]).to_numpy(),
    )
