"""The discrete Weibull law (Nakagawa and Osaki 1975): a share (1 − p)^(k^β) of counts exceed k."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from wordpaths.stats.regression import Term

type Counts = NDArray[np.int64]
type Values = NDArray[np.float64]

STRETCHES = 10
# Of ln(−ln(1 − p)) and ln β, in which the likelihood is nearly a paraboloid.
BOUNDS = ((-25, 3), (-3, 2.5))


class Weibull(NamedTuple):
    p: float  # the chance of a mark after the first word
    beta: float  # above 1, a mark grows likelier with each word

    @classmethod
    def from_logarithms(cls, logarithms: Values) -> Weibull:
        return cls(float(-np.expm1(-np.exp(logarithms[0]))), float(np.exp(logarithms[1])))

    def log_survival(self, counts: Counts) -> Values:
        return np.log1p(-self.p) * counts**self.beta

    def hazard(self, counts: Counts) -> Values:
        """The chance of a mark after the kth word, if there was none before."""
        return -np.expm1(self.log_survival(counts) - self.log_survival(counts - 1))

    def distance(self, intervals: Counts) -> float:
        """Kolmogorov and Smirnov's: the largest gap between the two distribution functions."""
        beyond = 1 - np.bincount(intervals).cumsum() / len(intervals)
        return float(np.abs(beyond - np.exp(self.log_survival(np.arange(len(beyond))))).max())


def scores(logarithms: Values, counts: Counts) -> tuple[Values, Values]:
    """Each count's log-likelihood, and its gradient."""
    rate, beta = np.exp(logarithms)
    before, after = rate * (counts - 1.0) ** beta, rate * counts**beta
    chance = -np.expm1(before - after)
    odds = (1 - chance) / chance
    by_beta = beta * before * np.log(np.maximum(counts - 1, 1)), beta * after * np.log(counts)
    gradient = [odds * (high - low) - low for low, high in ((before, after), by_beta)]
    return np.log(chance) - before, np.array(gradient)


def fit_logarithms(intervals: Counts) -> Values | None:
    """Maximum likelihood. None where it has no maximum, as with two different counts."""
    counts, times = np.unique(intervals, return_counts=True)
    if len(counts) < 3:
        return None
    weights = -times / len(intervals)
    best = minimize(
        lambda logarithms: tuple(part @ weights for part in scores(logarithms, counts)),
        (-np.log(intervals.mean()), 0),
        jac=True,
        bounds=BOUNDS,
        options={"ftol": 1e-15, "gtol": 1e-9},
    ).x
    return None if np.isclose(best[:, None], BOUNDS).any() else best


def fit_weibull(intervals: Counts, hurst: float) -> tuple[Weibull, Weibull, Weibull] | None:
    """The law, and the two ends of its parameters' 95% intervals.

    Neighbouring counts are alike, so the error is a jackknife over stretches of the text. The
    stretches are alike too, as far as fractional Gaussian noise of this Hurst exponent has it.
    """
    stretches = np.array_split(np.arange(len(intervals)), STRETCHES)
    best = fit_logarithms(intervals)
    others = [fit_logarithms(np.delete(intervals, one)) for one in stretches]
    if best is None or any(one is None for one in others):
        return None
    shared = STRETCHES ** (2 * np.clip(np.nan_to_num(hurst), 0.5, 0.9) - 1)
    variances = (STRETCHES - 1) * np.var(np.array(others), axis=0)
    errors = np.sqrt(variances * shared * (STRETCHES - 1) / (STRETCHES - shared))
    ends = (Term(*one, STRETCHES - 1).interval() for one in zip(best, errors, strict=True))
    low, high = map(Weibull.from_logarithms, np.array(list(ends)).T)
    return Weibull.from_logarithms(best), low, high
