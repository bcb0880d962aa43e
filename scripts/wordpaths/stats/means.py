"""Means over books and their differences, with intervals that allow for shared authors.

Values are indexed by book, and a book whose value is missing is named as left out. `authors` has
each book's author, or an empty text where that is not known.
"""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from wordpaths.stats.regression import TINY, Term, regression_term
from wordpaths.study.authors import authors_of
from wordpaths.study.books import whole_of

type Authors = Mapping[Hashable, str]

DECIMALS = 6  # the last digits depend on the CPU, and tables must not
MEAN_COLUMNS = ("mean", "low", "high", "books", "authors", "unit", "left_out", "note")


class Estimate(NamedTuple):
    term: Term
    books: int
    authors: int  # a book of unknown author counts as one
    unit: str  # what was taken to be independent: authors or books
    left_out: list[str]
    note: str

    def cells(self) -> dict[str, Any]:
        """For a table's row."""
        low, high = self.term.interval()
        numbers = {"value": self.term.value, "low": low, "high": high, "df": self.term.df}
        return {name: _rounded(number) for name, number in numbers.items()} | {
            "p": float(f"{self.term.p:.{DECIMALS}g}"),
            "books": self.books,
            "authors": self.authors,
            "unit": self.unit,
            "left_out": " ".join(self.left_out),
            "note": self.note,
        }


def mean_of(values: pd.Series, authors: Authors) -> Estimate:
    return estimate([values], authors)


def difference_of(first: pd.Series, second: pd.Series, authors: Authors) -> Estimate:
    """The mean of the first books minus that of the second. An author can be on both sides."""
    return estimate([first, second], authors)


def estimate(sides: list[pd.Series], authors: Authors, fixed: pd.Series | None = None) -> Estimate:
    """A mean is a regression on a constant, and a difference adds a term for the first side.

    `fixed` is a measure of each book to hold fixed.
    """
    kept = [side.dropna() for side in sides]
    books = [book for side in kept for book in side.index]
    left_out = [str(book) for side in sides for book in side.index[side.isna()]]
    counts = len(books), len({authors[book] or (whole_of(book),) for book in books})
    fewest, whose = min(map(len, kept)), "a side has" if len(sides) > 1 else "there is"
    if fewest == 0:
        return Estimate(Term(np.nan), *counts, "", left_out, f"no value: {whose} no book")

    names = [[authors[book] for book in side.index] for side in kept]
    # Where a side is one author's, what varies is their books.
    by_author = [len(set(side)) > 1 for side in names]
    clusters = [
        f"by {name}" if name and is_by_author else f"book {whole_of(book)}"
        for side, side_names, is_by_author in zip(kept, names, by_author, strict=True)
        for book, name in zip(side.index, side_names, strict=True)
    ]
    is_first = np.arange(len(books)) < len(kept[0])
    design = np.column_stack([is_first, np.ones(len(books))])[:, : len(sides)]
    if fixed is not None:
        design = np.column_stack([design, fixed[books]])
    term = regression_term(np.concatenate(kept), design, clusters, 0)
    if min(len(set(map(whole_of, side.index))) for side in kept) == 1:
        return Estimate(term, *counts, "", left_out, f"no interval: {whose} one book only")

    unit = " and ".join(dict.fromkeys("authors" if one else "books" for one in by_author))
    alone = dict.fromkeys(side[0] for side in names if side[0] and len(set(side)) == 1)
    note = f"speaks of {' and '.join(alone)} alone" if alone else ""
    return Estimate(term, *counts, unit, left_out, note)


def means_by(books: pd.DataFrame, values: pd.DataFrame) -> pd.DataFrame:
    """Each column's mean in each language and each group. The columns' levels have names."""
    authors, levels = authors_of(books), list(map(str, values.columns.names))
    sets = [("language", code, code, rows) for code, rows in books.groupby("language")]
    sets += [
        ("group", name, code, rows) for (name, code), rows in books.groupby(["group", "language"])
    ]
    rows = [
        {"kind": kind, "name": name, "language": language}
        | dict(zip(levels, np.atleast_1d(key), strict=True))
        | mean_of(column, authors).cells()
        for kind, name, language, members in sets
        for key, column in values.reindex(members["book"]).items()
    ]
    table = pd.DataFrame(rows).rename(columns={"value": "mean"})
    return table.reindex(columns=["kind", "name", "language", *levels, *MEAN_COLUMNS])


def held_fixed(term: Term, with_sttr: Term) -> dict[str, float]:
    """For a table's row: the term with the type-token ratio held fixed, and the share that is."""
    share = with_sttr.value / term.value if abs(term.value) > TINY else np.nan
    numbers = (with_sttr.value, *with_sttr.interval(), share)
    names = ("estimate_sttr", "low_sttr", "high_sttr", "remains")
    return {name: _rounded(number) for name, number in zip(names, numbers, strict=True)}


def _rounded(number: float) -> float:
    return round(number, DECIMALS) + 0.0


def holm(p_values: pd.Series) -> pd.Series:
    """Adjusted so that the chance of any false finding among them all is held.

    >>> holm(pd.Series([0.04, None, 0.01, 0.03])).tolist()
    [0.06, nan, 0.03, 0.06]
    """
    rising = p_values.dropna().sort_values()
    adjusted = (rising * np.arange(len(rising), 0, -1)).cummax().clip(upper=1)
    return adjusted.reindex(p_values.index)
