"""The model's fit to the mean curve of each group and each language, and to each book's."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any, NamedTuple

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.paths.curves import FIXED_SIZES, landmarks
from wordpaths.stats.asymptotes import common_fit, fit_curve, fitted_points
from wordpaths.stats.sizes import curve_end, group_curve, study_size
from wordpaths.study.table import averaged_books

KEY = ["kind", "name", "language", "mode"]


class Subject(NamedTuple):
    """A curve to fit, and the one that stands for it where all are fitted over the same sizes."""

    row: dict[str, Any]
    curve: pd.DataFrame
    common_curve: pd.DataFrame


def fit_tables(
    books: pd.DataFrame, curves: pd.DataFrame, processes: int = 1
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each curve, and the points of the fitted curves."""
    averaged, size = averaged_books(books), study_size(books)
    subjects = [
        *mean_subjects("group", averaged, curves, size),
        *mean_subjects("language", averaged, curves, size),
        *book_subjects(books, curves),
    ]
    with ProcessPoolExecutor(processes, get_context("fork")) as pool:  # which forks only if used
        found = (pool.map if processes > 1 else map)(partial(fitted, size=size), subjects)
        rows, lines = zip(*found, strict=True)
    return pd.DataFrame(rows), pd.concat(lines)[[*KEY, "nodes", "aspl"]]


def fitted(subject: Subject, size: int) -> tuple[dict[str, Any], pd.DataFrame]:
    row, curve, common_curve = subject
    key, last = {name: row[name] for name in KEY}, curve["nodes"].max()
    model, fit = fit_curve(curve)
    cells = key | {"nodes": last} | landmarks(curve) | fit | common_fit(common_curve, size)[1] | row
    return cells, fitted_points(model, last).assign(**key)


def mean_subjects(
    kind: str, books: pd.DataFrame, curves: pd.DataFrame, size: int
) -> Iterator[Subject]:
    for (name, language), members in books.groupby([books[kind].rename("name"), "language"]):
        end = curve_end(members)
        for mode, own in members.groupby("mode"):
            curve, common = (
                group_curve(members, rows_of(curves, mode=mode), n) for n in (end, size)
            )
            # L at a fixed size is there to be compared, so it keeps every book that reaches it.
            fixed = [f"aspl_{fixed}" for fixed in FIXED_SIZES if fixed <= end]
            row = dict(zip(KEY, (kind, name, language, mode), strict=True)) | {
                **own[fixed].mean(),
                "aspl_last": own["aspl"].mean(),
                "left_out": curve["left_out"].iloc[0],
                "common_left_out": common["left_out"].iloc[0]
                if len(common)
                else " ".join(own["book"]),
            }
            yield Subject(row, curve, common)


def book_subjects(books: pd.DataFrame, curves: pd.DataFrame) -> Iterator[Subject]:
    by_book = curves.groupby(["book", "mode"])
    for book in books.itertuples():
        row = dict(zip(KEY, ("book", book.book, book.language, book.mode), strict=True))
        row |= {"aspl_last": book.aspl, "left_out": "", "common_left_out": ""}
        curve = by_book.get_group((book.book, book.mode))
        yield Subject(row, curve, curve)
