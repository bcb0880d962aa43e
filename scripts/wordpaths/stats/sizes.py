"""How far a set of books can be followed, their mean curve, and the size to compare them at."""

from collections.abc import Iterable
from math import ceil
from statistics import median_high

import pandas as pd

from wordpaths.paths.protocol import shared_sizes
from wordpaths.study.table import averaged_books

SHARE_REACHING = 0.75
NOVEL_NODES = 5000  # a curve that reaches this is long enough, whatever the others reach


def largest_sizes(books: pd.DataFrame) -> pd.Series:
    """Each book's largest size in both modes, so that the two means are over the same books."""
    return books.groupby("book")["nodes"].min()


def without_short(sizes: Iterable[int]) -> list[int]:
    """In rising order, without those that end far before the typical one.

    >>> without_short([30_000, 1300, 6000, 30_000]), without_short([700, 900])
    ([6000, 30000, 30000], [700, 900])
    """
    rising = sorted(sizes)
    least = min(NOVEL_NODES, median_high(rising) / 2)
    return [size for size in rising if size >= least]


def curve_end(books: pd.DataFrame) -> int:
    """The largest shared size that three quarters of the books reach.

    Of two or three books that would be all, so there a short one does not count.
    """
    rising = sorted(largest_sizes(books))
    spare = len(rising) - ceil(SHARE_REACHING * len(rising))
    return shared_sizes(rising[spare] if spare else without_short(rising)[0])[-1]


def equal_size(books: pd.DataFrame) -> int:
    """The largest size that every group's curve reaches, short groups apart."""
    ends = (curve_end(members) for _, members in books.groupby(["group", "language"]))
    return without_short(ends)[0]


def study_size(books: pd.DataFrame) -> int:
    """The equal size of the books that count toward a mean, or of all if none does."""
    averaged = averaged_books(books)
    return equal_size(averaged if len(averaged) else books)


def group_curve(
    members: pd.DataFrame, curves: pd.DataFrame, end: int, column: str = "aspl"
) -> pd.DataFrame:
    """Over the books that reach `end`, or the mean would jump as the short ones drop out."""
    largest = largest_sizes(members)
    is_kept = curves["book"].isin(largest.index[largest >= end])
    points = curves[is_kept & curves["nodes"].isin(shared_sizes(end))]
    curve = points.groupby("nodes")[column].agg(**{column: "mean"}, sd="std", books="count")
    return curve.reset_index().assign(left_out=" ".join(largest.index[largest < end]))
