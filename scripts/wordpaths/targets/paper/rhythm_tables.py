"""The laws of punctuation over all books, and how much of the marks' effect on L they explain."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from wordpaths.io.tables import FITTED_DECIMALS, rows_of
from wordpaths.stats.means import DECIMALS, means_by
from wordpaths.stats.regression import TINY, Term, regression_terms
from wordpaths.study.authors import authors_or_books
from wordpaths.study.table import averaged_books

# Each is a regression of the effect on these, with these others held fixed.
MODELS = {
    "density": (["density"], []),
    "regularity": (["regularity"], []),
    "both": (["density", "regularity"], []),
    "both, at equal richness": (["density", "regularity"], ["sttr"]),
}
COLUMNS = [
    *("across", "model", "term", "estimate", "low", "high", "r2", "r2_low", "r2_high", "units"),
    *("unit", "nodes"),
]
SPARE_UNITS = 3  # beyond the number of terms


def rhythm_measures(weibull: pd.DataFrame, fluctuations: pd.DataFrame) -> pd.DataFrame:
    """By book, as a question names them."""
    law, memory = (rows_of(one, marks="all").set_index("book") for one in (weibull, fluctuations))
    return law[["p", "beta"]].add_prefix("weibull_").join(memory["hurst"])


def rhythm_means(
    books: pd.DataFrame, weibull: pd.DataFrame, fluctuations: pd.DataFrame
) -> pd.DataFrame:
    """An `excess` is a book's value minus that of its shuffled series."""
    rows = weibull.merge(fluctuations, on=["book", "marks"]).set_index(["book", "marks"])
    excess = {
        f"{name}_excess": rows[name] - rows[f"{name}_shuffled"] for name in ("hurst", "width")
    }
    values = rows[["p", "beta", "ks_distance", "hurst", "width"]].assign(**excess).astype(float)
    return means_by(averaged_books(books), values.rename_axis(columns="quantity").unstack())


def explanations_table(measures: pd.DataFrame) -> pd.DataFrame:
    """Across the books of each language, across all books, and across the languages' means."""
    books = averaged_books(measures)
    books = books[books["marks_per_word"] > 0].dropna(subset=["effect", "weibull_beta", "sttr"])
    books = books.assign(
        density=np.log2(books["marks_per_word"]),
        regularity=books["weibull_beta"],
        cluster=books["book"].map(authors_or_books(measures)),
    )
    scopes = {(str(code), "authors"): own for code, own in books.groupby("language")}
    if len(scopes) > 1:
        scopes["all books", "authors"] = books
        means = books.groupby("language")[["effect", "density", "regularity", "sttr"]].mean()
        scopes["languages", "languages"] = means.assign(cluster=means.index)
    rows = [
        {"across": across, "model": model, "unit": unit} | row
        for (across, unit), own in scopes.items()
        for model, (asked, fixed) in MODELS.items()
        for row in explained(own, asked, fixed)
    ]
    table = pd.DataFrame(rows, columns=COLUMNS).assign(nodes=measures["nodes"].iloc[0])
    return table.round(DECIMALS).round(dict.fromkeys(("r2", "r2_low", "r2_high"), FITTED_DECIMALS))


def explained(rows: pd.DataFrame, asked: list[str], fixed: list[str]) -> Iterator[dict[str, Any]]:
    """Nothing if there are too few units, or if the terms cannot be told apart."""
    design = rows[[*asked, *fixed]].assign(constant=1).to_numpy(float)
    units, effects = rows["cluster"].nunique(), rows["effect"].to_numpy(float)
    if units < design.shape[1] + SPARE_UNITS or np.linalg.matrix_rank(design) < design.shape[1]:
        return
    share = share_explained(effects, design, len(asked), rows["cluster"].to_numpy())
    for name, term in zip(asked, regression_terms(effects, design, rows["cluster"]), strict=False):
        values = name, term.value, *term.interval(), *share, units
        yield dict(zip(COLUMNS[2:], values, strict=False))


def share_explained(
    values: np.ndarray, design: np.ndarray, asked: int, clusters: np.ndarray
) -> tuple[float, float, float]:
    """The share of the variance, beyond the later columns', that the first `asked` explain.

    It is adjusted for their number. Its 95% interval is a jackknife over the clusters, on Fisher's
    z of the correlation: the share itself hardly varies near 0, and would seem certain there.
    """

    def fisher_z(kept: np.ndarray) -> float:
        full, without = (
            np.sum((values[kept] - columns @ np.linalg.lstsq(columns, values[kept])[0]) ** 2)
            for columns in (design[kept], design[kept, asked:])
        )
        share = np.clip(1 - full / without, 0, 1 - TINY) if without > TINY else np.nan
        return float(np.arctanh(np.sqrt(share)))

    labels = np.unique(clusters)
    error = np.sqrt((len(labels) - 1) * np.var([fisher_z(clusters != label) for label in labels]))
    term = Term(fisher_z(np.ones(len(values), bool)), error, len(labels) - 1)
    shares = np.tanh(np.maximum([term.value, *term.interval()], 0)) ** 2
    spare = len(values) - design.shape[1]
    return tuple(np.maximum(1 - (1 - shares) * (spare + asked) / spare, 0))
