"""How well three laws predict L at a book's full size, without having seen it."""

import numpy as np
import pandas as pd
from scipy.optimize import least_squares

from wordpaths.io.tables import FITTED_DECIMALS
from wordpaths.stats.asymptotes import WEIGHTINGS
from wordpaths.stats.model import Floats, fit_model
from wordpaths.study.authors import authors_or_books

COLUMNS = [
    "book",
    "mode",
    "language",
    "law",
    "nodes",
    "aspl",
    "predicted",
    "error",
    "a",
    "gamma",
    "c",
]
FIRST, LAST = 1000, 3162  # the sizes that the tail is fitted on
LEAST_NODES = 5012  # or there is little to predict
THROUGH_HUB = 2  # the distance between two neighbours of one hub


def extrapolation_table(books: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """`hubs` needs the full network's degrees, and is fitted on the other authors' books."""
    authors = authors_or_books(books)
    tails = curves[curves["nodes"] >= FIRST]
    x, y = tails["q"] ** -0.5, tails["aspl"] - THROUGH_HUB
    sums = pd.DataFrame({"xy": x * y, "xx": x * x}).groupby(tails["book"].map(authors)).sum()
    languages, rows = dict(zip(books["book"], books["language"], strict=True)), []
    for (book, mode), curve in curves.groupby(["book", "mode"], sort=False):
        last, seen = curve.iloc[-1], curve[curve["nodes"] <= LAST]
        if last["nodes"] < LEAST_NODES:
            continue
        nodes, aspl = seen["nodes"].to_numpy(float), seen["aspl"].to_numpy()
        model = fit_model(nodes, aspl, WEIGHTINGS[""])
        a, gamma = fit_tail(nodes[nodes >= FIRST], aspl[nodes >= FIRST])
        laws = {
            "eq. 7": {"predicted": model.aspl(np.array([float(last["nodes"])]))[0]},
            "tail": {
                "predicted": THROUGH_HUB + a * last["nodes"] ** -gamma,
                "a": a,
                "gamma": gamma,
            },
        }
        if len(others := sums.drop(authors[book])):
            c = others["xy"].sum() / others["xx"].sum()
            laws["hubs"] = {"predicted": THROUGH_HUB + c / np.sqrt(last["q"]), "c": c}
        row = {"book": book, "mode": mode, "language": languages[book], **last[["nodes", "aspl"]]}
        rows += [row | {"law": law} | found for law, found in laws.items()]
    table = pd.DataFrame(rows, columns=COLUMNS)
    return table.assign(error=table["predicted"] - table["aspl"]).round(FITTED_DECIMALS)


def fit_tail(nodes: Floats, aspl: Floats) -> tuple[float, float]:
    """A and gamma of L = 2 + A N^-gamma.

    >>> nodes = np.array([1000.0, 2000.0, 3000.0])
    >>> [round(one, 3) for one in fit_tail(nodes, 2 + 5 * nodes**-0.25)]
    [5.0, 0.25]
    """
    ratios, excess = nodes / nodes[0], aspl - THROUGH_HUB
    fit = least_squares(lambda one: one[0] * ratios ** -one[1] - excess, [excess[0], 0.2])
    return float(fit.x[0] * nodes[0] ** fit.x[1]), float(fit.x[1])


def mean_errors(extrapolation: pd.DataFrame, *by: str) -> pd.DataFrame:
    """The mean absolute error, with a column for each law."""
    errors = extrapolation.assign(error=extrapolation["error"].abs())
    return errors.pivot_table("error", list(by), "law").reset_index().rename_axis(columns=None)
