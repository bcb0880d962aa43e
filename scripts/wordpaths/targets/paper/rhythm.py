"""The laws of one book's intervals between marks."""

import numpy as np
import pandas as pd

from wordpaths.io.tables import FITTED_DECIMALS, stack_each
from wordpaths.stats.fluctuations import hurst_and_width
from wordpaths.stats.weibull import Counts, Weibull, fit_weibull

FEWEST_INTERVALS = 50
SHUFFLES = 10
DECIMALS = dict.fromkeys(("p", "p_low", "p_high"), 6)  # for sentences, p is near 0.01
DECIMALS |= dict.fromkeys(("beta", "beta_low", "beta_high", "ks_distance"), FITTED_DECIMALS)
FEWEST_AT_RISK = 30  # with fewer intervals left, a hazard is noise


def rhythm_tables(intervals: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Between `all` marks, and between those that end a `sentence`."""
    words = intervals["words"].to_numpy(np.int64)
    ends = words.cumsum()[intervals["ends_sentence"].to_numpy(bool)]
    series = {"all": words, "sentence": np.diff(ends, prepend=0)}
    return stack_each({marks: laws_of(one) for marks, one in series.items()}, "marks")


def laws_of(series: Counts) -> dict[str, pd.DataFrame]:
    fluctuations = fluctuation_row(series)
    is_long = len(series) >= FEWEST_INTERVALS
    fit = fit_weibull(series, fluctuations["hurst"]) if is_long else None
    law, low, high = fit or [Weibull(np.nan, np.nan)] * 3
    weibull = law._asdict() | {
        "p_low": low.p,
        "p_high": high.p,
        "beta_low": low.beta,
        "beta_high": high.beta,
        "ks_distance": law.distance(series) if fit else np.nan,
        "intervals": len(series),
        "mean_words": series.mean() if len(series) else np.nan,
        "note": "" if fit else "the intervals are too few or too alike",
    }
    return {
        "weibull": pd.DataFrame([weibull]).round(DECIMALS),
        "hazards": hazard_table(series, law).round(FITTED_DECIMALS),
        "fluctuations": pd.DataFrame([fluctuations]).round(FITTED_DECIMALS),
    }


def hazard_table(series: Counts, law: Weibull) -> pd.DataFrame:
    counts = np.bincount(series, minlength=1)[1:]
    at_risk = counts[::-1].cumsum()[::-1]
    words = np.arange(1, len(counts) + 1)
    table = pd.DataFrame({"words": words, "count": counts, "hazard": counts / at_risk})
    return table.assign(fitted=law.hazard(words))[at_risk >= FEWEST_AT_RISK]


def fluctuation_row(series: Counts) -> dict[str, float]:
    """A shuffle keeps the distribution, which alone gives a finite series some width."""
    random, names = np.random.default_rng(len(series)), ["hurst", "width"]
    shuffles = (hurst_and_width(random.permutation(series)) for _ in range(SHUFFLES))
    shuffled = pd.DataFrame(shuffles, columns=names)
    row = dict(zip(names, hurst_and_width(series), strict=True))
    row |= shuffled.mean().add_suffix("_shuffled").to_dict()
    return row | shuffled.std().add_suffix("_shuffled_sd").to_dict()
