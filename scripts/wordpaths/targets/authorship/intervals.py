"""95% intervals for a share of trials that are not independent."""

from functools import lru_cache

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from wordpaths.targets.authorship.texts import Numbers

DRAWS = 20_000
DECIMALS = 3  # the draws leave an error of up to about 0.005


@lru_cache(4)
def random_weights(count: int) -> Numbers:
    return np.random.default_rng(0).exponential(size=(DRAWS, count))


def interval(hits: Numbers, trials: Numbers) -> tuple[float, float]:
    """A Bayesian bootstrap of whole clusters, such as books, from their counts.

    A bootstrap alone would claim certainty after a few clusters without an error. So one more
    cluster of the mean size joins them: all misses for the lower end, all hits for the upper.
    With one trial in each cluster, that is Clopper and Pearson's interval, and needs no draws.
    """
    if len(trials) < 2:
        return np.nan, np.nan
    if (trials == 1).all():
        return binomtest(int(hits.sum()), len(trials)).proportion_ci()
    weights = random_weights(len(trials) + 1)
    added = weights[:, -1] * trials.mean()
    found, total = weights[:, :-1] @ hits, weights[:, :-1] @ trials + added
    low, high = np.quantile(found / total, 0.025), np.quantile((found + added) / total, 0.975)
    return round(float(low), DECIMALS), round(float(high), DECIMALS)


def share_table(trials: pd.DataFrame, by: list[str], hit: str, share: str) -> pd.DataFrame:
    """How often the column `hit` is true, with intervals over books and over authors."""
    rows = []
    for key, some in trials.groupby(by, sort=False):
        hits = some[hit].astype(int)
        books, authors = (
            hits.groupby(some[cluster]).agg(["sum", "size"]).to_numpy(float).T
            for cluster in ("book", "author")
        )
        counts = (authors.shape[1], books.shape[1], len(hits), hits.sum())
        means = (hits.mean(), np.mean(books[0] / books[1]))
        rows.append((*key, *counts, *means, *interval(*books), *interval(*authors)))
    columns = [*by, "authors", "books", "trials", hit, share, "mean_of_books", "low", "high"]
    return pd.DataFrame(rows, columns=[*columns, "low_over_authors", "high_over_authors"])
