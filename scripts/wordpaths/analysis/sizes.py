"""How far a set of books can be followed, and the size at which a study's groups are compared."""

from collections.abc import Iterable
from math import ceil
from statistics import median_high

import pandas as pd

from wordpaths.paths.protocol import shared_sizes

SHARE_REACHING = 0.75
NOVEL_NODES = 5000  # a curve that reaches this is long enough, whatever the others reach


def reaches(books: pd.DataFrame) -> pd.Series:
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
    rising = sorted(reaches(books))
    spare = len(rising) - ceil(SHARE_REACHING * len(rising))
    return shared_sizes(rising[spare] if spare else without_short(rising)[0])[-1]


def equal_size(books: pd.DataFrame) -> int:
    """The largest size that every group's curve reaches, short groups apart."""
    ends = (curve_end(members) for _, members in books.groupby(["group", "language"]))
    return without_short(ends)[0]
