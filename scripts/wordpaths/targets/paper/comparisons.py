"""Groups and languages compared at equal network size, which the paper does not do.

All values come from the books' own curves, so every book that reaches a size counts there.
"""

from collections.abc import Iterator
from itertools import combinations, groupby
from typing import NamedTuple

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.paths.protocol import shared_sizes
from wordpaths.stats.means import difference_of, holm, mean_of
from wordpaths.stats.sizes import curve_end, equal_size
from wordpaths.study.authors import authors_of
from wordpaths.study.table import averaged_books
from wordpaths.text.marks import MODES

COMPARED_SIZES = (100, 1000)  # with the study's equal size, and the largest that both sides have
BASIS = ["df", "books", "authors", "unit", "left_out", "note"]
INTERVAL_COLUMNS = [
    *("quantity", "name", "language", "nodes", "mean", "low", "high", "kind", "is_main", *BASIS)
]
TEST_COLUMNS = [
    *("quantity", "first", "first_language", "second", "second_language", "nodes"),
    *("difference", "low", "high", "p", "p_holm", "kind", "is_main", *BASIS),
]


class Side(NamedTuple):
    """The books of a group or a language. `values` has a row for each, and a column a size."""

    kind: str
    quantity: str
    name: str
    language: str
    end: int
    values: pd.DataFrame


def values_by_size(curves: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """L in each mode, and the `effect`: L without marks minus L with. Empty past a book's end."""
    values = {
        mode: rows_of(curves, mode=mode)
        .pivot(index="book", columns="nodes", values="aspl")
        .reindex(columns=shared_sizes(curves["nodes"].max()))
        for mode in MODES
    }
    return values | {"effect": values["words"] - values["tokens"]}


def sides_of(books: pd.DataFrame, curves: pd.DataFrame) -> Iterator[Side]:
    """Each language for every quantity, then each group for the two modes. Chinese comes first."""
    values = values_by_size(curves)
    for kind, quantities in (("language", list(values)), ("group", list(MODES))):
        sets = books.groupby([books[kind].rename("name"), "language"])
        ordered = sorted(sets, key=lambda one: one[0][1] != "zh")
        for quantity in quantities:
            for (name, language), members in ordered:
                own = values[quantity].loc[members["book"].unique()]
                yield Side(kind, quantity, name, language, curve_end(members), own)


def comparison_tables(
    books: pd.DataFrame, curves: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each side's means with their intervals, and the tests of every two sides."""
    if (books := averaged_books(books)).empty:
        return pd.DataFrame(columns=INTERVAL_COLUMNS), pd.DataFrame(columns=TEST_COLUMNS)
    sides, authors, main = list(sides_of(books, curves)), authors_of(books), equal_size(books)
    means = pd.DataFrame(
        side._asdict() | {"nodes": size} | mean_of(side.values[size], authors).cells()
        for side in sides
        for size in shared_sizes(max(side.end, main))
        if size == main or side.values[size].notna().any()
    ).rename(columns={"value": "mean"})
    rows = [
        {"kind": first.kind, "quantity": first.quantity, "nodes": size}
        | {"first": first.name, "first_language": first.language}
        | {"second": second.name, "second_language": second.language}
        | difference_of(first.values[size], second.values[size], authors).cells()
        for _, alike in groupby(sides, lambda side: (side.kind, side.quantity))
        for first, second in combinations(alike, 2)
        for size in sizes_to_compare(min(first.end, second.end), main)
    ]
    tests = pd.DataFrame(rows).rename(columns={"value": "difference"}).reindex(columns=TEST_COLUMNS)
    tests["p_holm"] = tests.groupby("kind")["p"].transform(holm)
    return (
        means.assign(is_main=means["nodes"] == main)[INTERVAL_COLUMNS],
        tests.assign(is_main=tests["nodes"] == main),
    )


def sizes_to_compare(largest: int, main: int) -> list[int]:
    return sorted({main, largest, *(size for size in COMPARED_SIZES if size < largest)})
