"""One book's degree distribution, hubs, Zipf's and Heaps' laws, as tables."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.io.tables import FITTED_DECIMALS, Tables, stacked
from wordpaths.network.walk import Walk
from wordpaths.stats.laws import (
    SHORTEST_SAMPLE,
    cumulative_counts,
    fit_heaps,
    fit_power_law,
    fit_zipf,
    log_spaced,
    vocabulary_at,
)

LISTED_HUBS = 20
COLUMNS = {
    "degree": ("exponent", "cutoff", "tail", "distance"),
    "zipf": ("alpha", "beta", "ranks"),
    "heaps": ("delta",),
}


def laws_of(walk: Walk) -> Tables:
    """`fits` has one row. `points` has `law`, `x`, `y`, and `fitted` within the fitted range."""
    degrees = np.bincount(walk.book_edges.ravel())
    counts = np.bincount(walk.nodes)
    degree, zipf, heaps = fit_power_law(degrees), fit_zipf(counts), fit_heaps(walk.nodes)
    laws = dict(zip(COLUMNS, (degree, zipf, heaps), strict=True))
    row: dict[str, Any] = {"largest_degree": degrees.max()}
    for name, law in laws.items():
        for column in COLUMNS[name]:
            row[f"{name}_{column}"] = round(getattr(law, column, np.nan), FITTED_DECIMALS)
    unfitted = ", ".join(name for name, law in laws.items() if law is None)
    row["note"] = unfitted and f"too little text to fit: {unfitted}"

    top = np.argsort(-degrees, kind="stable")[:LISTED_HUBS]
    hubs = {"rank": np.arange(len(top)) + 1, "token": [walk.vocabulary[node] for node in top]}
    hubs |= {"degree": degrees[top], "count": counts[top]}

    values, at_least = cumulative_counts(degrees)
    ranks, lengths = log_spaced(1, len(counts)), log_spaced(1, len(walk.nodes))
    points = {
        "degree": pd.DataFrame({"x": values, "y": at_least / len(degrees)}),
        "zipf": pd.DataFrame({"x": ranks, "y": np.sort(counts)[-ranks]}),
        "heaps": pd.DataFrame({"x": lengths, "y": vocabulary_at(walk.nodes, lengths)}),
    }
    if degree:
        share = degree.tail / len(degrees)
        add_fit(points["degree"], values >= degree.cutoff, lambda k: share * degree.ccdf(k))
    if zipf:
        add_fit(points["zipf"], ranks <= zipf.ranks, zipf.count_at)
    if heaps:
        add_fit(points["heaps"], lengths >= SHORTEST_SAMPLE, heaps.vocabulary)
    table = stacked(points, "law").reindex(columns=["law", "x", "y", "fitted"])
    return {"fits": pd.DataFrame([row]), "hubs": pd.DataFrame(hubs), "points": table}


def add_fit(points: pd.DataFrame, within: NDArray[np.bool_], law: Callable[[Any], Any]) -> None:
    fitted = law(points["x"].to_numpy()[within])
    points.loc[within, "fitted"] = [float(f"{value:.{FITTED_DECIMALS}g}") for value in fitted]
