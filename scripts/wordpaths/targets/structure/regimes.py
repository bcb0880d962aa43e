"""Two power laws that meet at a crossover degree (Ferrer i Cancho and Solé 2001)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import zeta

from wordpaths.io.tables import FITTED_DECIMALS
from wordpaths.stats.laws import EXPONENTS, cumulative_counts, fit_tail

# A use of a word adds up to 2 * window neighbours, so the lowest degrees follow no smooth law.
LOWEST_DEGREE_PER_WINDOW = 10
MIN_IN_REGIME = 25
CROSSOVER_STEP = 1.05
HALF_CHI_SQUARED = 1.92  # for 95%, with one degree of freedom

Degrees = NDArray[np.int64]


class TwoRegimes(NamedTuple):
    """From `lowest` on, P(k) goes as (k / crossover)^-exponent, with one exponent on each side."""

    lowest: int
    crossover: int
    exponent_low: float
    exponent_high: float

    def log_weights(self, degrees: Degrees) -> NDArray[np.float64]:
        exponents = np.where(degrees < self.crossover, self.exponent_low, self.exponent_high)
        return -exponents * np.log(degrees / self.crossover)

    def tail_weight(self, degrees: Degrees) -> NDArray[np.float64]:
        below = np.exp(self.log_weights(np.arange(self.lowest, self.crossover)))
        up_to_crossover = np.append(below[::-1].cumsum()[::-1], 0)
        beyond = zeta(self.exponent_high, np.maximum(degrees, self.crossover))
        return (
            up_to_crossover[np.minimum(degrees, self.crossover) - self.lowest]
            + beyond * float(self.crossover) ** self.exponent_high
        )

    def ccdf(self, degrees: Degrees) -> NDArray[np.float64]:
        """The share of the fitted nodes with at least these degrees."""
        return self.tail_weight(degrees) / self.tail_weight(np.array(self.lowest))

    def log_likelihood(self, degrees: Degrees) -> float:
        total = self.tail_weight(np.array(self.lowest))
        return float(self.log_weights(degrees).sum() - len(degrees) * np.log(total))


class RegimeFit(NamedTuple):
    law: TwoRegimes
    crossover_range: tuple[int, int]  # by the profile likelihood
    bic_gain: float  # over one power law on the same degrees


def objection(fit: RegimeFit | None) -> str:
    """Why the degrees show no second, steeper regime. Empty if they do."""
    if fit is None:
        return "too few well-connected nodes to fit two regimes"
    if fit.bic_gain <= 0:
        return "no second regime: one power law fits as well, by BIC"
    if fit.law.exponent_high <= fit.law.exponent_low:
        return "no kernel: the second regime is flatter than the first"
    return ""


def fit_regimes(degrees: Degrees, lowest: int) -> RegimeFit | None:
    """Discrete maximum likelihood. None if too few nodes have at least the `lowest` degree."""
    tail = np.sort(degrees[degrees >= lowest])
    if len(tail) < 2 * MIN_IN_REGIME:
        return None
    first, last = max(2 * lowest, tail[MIN_IN_REGIME - 1] + 1), tail[-MIN_IN_REGIME]
    if first > last:
        return None
    steps = np.arange(np.log(last / first) // np.log(CROSSOVER_STEP) + 1)
    crossovers = np.unique(np.round(first * CROSSOVER_STEP**steps).astype(int))
    laws = [fit_exponents(tail, lowest, crossover) for crossover in crossovers.tolist()]
    likelihoods = np.array([law.log_likelihood(tail) for law in laws])
    likely = crossovers[likelihoods >= likelihoods.max() - HALF_CHI_SQUARED]

    values, at_least = cumulative_counts(tail)
    if values[0] > lowest:
        values, at_least = np.append(lowest, values), np.append(len(tail), at_least)
    exponent = fit_tail(values, at_least).exponent
    single = TwoRegimes(lowest, lowest, exponent, exponent).log_likelihood(tail)
    gain = 2 * (likelihoods.max() - single) - 2 * np.log(len(tail))
    return RegimeFit(laws[likelihoods.argmax()], (int(likely[0]), int(likely[-1])), round(gain, 2))


def fit_exponents(tail: Degrees, lowest: int, crossover: int) -> TwoRegimes:
    """The likelihood is concave in them, so the starting point does not matter."""
    best = minimize(
        lambda both: -TwoRegimes(lowest, crossover, *both).log_likelihood(tail) / len(tail),
        (2.0, 2.0),
        bounds=[(-EXPONENTS[1], EXPONENTS[1]), EXPONENTS],
        options={"ftol": 1e-13, "gtol": 1e-7},
    )
    return TwoRegimes(lowest, crossover, *best.x.round(FITTED_DECIMALS).tolist())
