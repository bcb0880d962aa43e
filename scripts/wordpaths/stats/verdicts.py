"""Whether an interval bears a claim out. One that is wide, or missing, leaves it undecided."""

from collections.abc import Iterable
from typing import NamedTuple

AGREES, DIFFERS, UNDECIDED = "agrees", "differs", "undecided"


class Within(NamedTuple):
    """The claim that a value lies in a range. Things are alike if that is a margin around 0."""

    least: float
    most: float

    def verdict(self, low: float, high: float) -> str:
        if self.least <= low and high <= self.most:
            return AGREES
        return DIFFERS if high < self.least or low > self.most else UNDECIDED


class Positive(NamedTuple):
    """The claim that a difference is above 0. Within the margin, it is as good as none."""

    margin: float = 0

    def verdict(self, low: float, high: float) -> str:
        if low > 0:
            return AGREES
        is_none = -self.margin <= low and high <= self.margin
        return DIFFERS if high < 0 or is_none else UNDECIDED


def alike(margin: float) -> Within:
    return Within(-margin, margin)


def all_of(verdicts: Iterable[str]) -> str:
    """The verdict on a claim whose parts must all hold."""
    found = set(verdicts)
    return DIFFERS if DIFFERS in found else AGREES if found == {AGREES} else UNDECIDED
