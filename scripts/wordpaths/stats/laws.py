"""Zipf-Mandelbrot's law, Heaps' law and the degrees' power law: the paper's equations 1, 2, 9."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_softmax, zeta

MIN_IN_TAIL = 50
EXPONENTS = (1.01, 8.0)
# Among rarer tokens, chance decides the order of the ranks, and that would bias the fit.
MIN_COUNT = 10
MIN_RANKS = 10
SHORTEST_SAMPLE = 100
POINTS_PER_DECADE = 10


class PowerLaw(NamedTuple):
    """P(k) is proportional to k^-exponent for k from `cutoff` on, where `tail` nodes are."""

    exponent: float
    cutoff: int
    tail: int
    distance: float  # Kolmogorov and Smirnov's, between the tail and the law

    def ccdf(self, degrees: ArrayLike) -> NDArray[np.float64]:
        """The share of the tail with at least these degrees."""
        return zeta(self.exponent, degrees) / zeta(self.exponent, self.cutoff)


def cumulative_counts(degrees: ArrayLike) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each degree that occurs, and how many nodes have at least that degree."""
    values, counts = np.unique(degrees, return_counts=True)
    return values, counts[::-1].cumsum()[::-1]


def fit_power_law(degrees: ArrayLike) -> PowerLaw | None:
    """Discrete maximum likelihood, from the cut-off at which the tail is nearest to the law.

    That is the method of Clauset, Shalizi and Newman (2009). None if there are too few nodes.
    """
    values, at_least = cumulative_counts(degrees)
    # A tail of one or two values fits any law.
    candidates = np.flatnonzero((at_least >= MIN_IN_TAIL)[:-2] & (values > 0)[:-2])
    laws = (fit_tail(values[first:], at_least[first:]) for first in candidates)
    return min(laws, key=lambda law: law.distance, default=None)


def fit_tail(values: NDArray[np.int64], at_least: NDArray[np.int64]) -> PowerLaw:
    cutoff, tail = int(values[0]), int(at_least[0])
    above = np.append(at_least[1:], 0)
    mean_log = np.dot(at_least - above, np.log(values)) / tail
    best = minimize_scalar(
        lambda exponent: exponent * mean_log + np.log(zeta(exponent, cutoff)),
        bounds=EXPONENTS,
        options={"xatol": 1e-7},
    )
    law = PowerLaw(float(best.x), cutoff, tail, 0)
    # Both sides of each step of the data.
    gaps = law.ccdf([values, values + 1]) - np.array([at_least, above]) / tail
    return law._replace(distance=float(np.abs(gaps).max()))


class Zipf(NamedTuple):
    """The count at rank r is scale / (r + beta)^alpha, for the first `ranks` ranks."""

    alpha: float
    beta: float
    scale: float
    ranks: int

    def count_at(self, ranks: NDArray[np.int64]) -> NDArray[np.float64]:
        return self.scale / (ranks + self.beta) ** self.alpha


class Heaps(NamedTuple):
    """The first t tokens hold scale * t^delta different ones."""

    delta: float
    scale: float

    def vocabulary(self, lengths: NDArray[np.int64]) -> NDArray[np.float64]:
        return self.scale * lengths**self.delta


def log_spaced(first: int, last: int) -> NDArray[np.int64]:
    """Whole numbers from `first` to `last`, about ten a decade."""
    count = 2 + int(POINTS_PER_DECADE * np.log10(last / first))
    return np.unique(np.geomspace(first, last, count).round().astype(np.int64))


def fit_zipf(counts: ArrayLike) -> Zipf | None:
    """Maximum likelihood over the tokens that occur at least ten times. None if few do."""
    counts = np.sort(counts)[::-1]
    counts = counts[counts >= MIN_COUNT]
    if len(counts) < MIN_RANKS:
        return None
    shares, ranks = counts / counts.sum(), np.arange(1, len(counts) + 1)

    def loss(values: NDArray[np.float64]) -> tuple[float, list[float]]:
        alpha, beta = values
        logs = np.log(ranks + beta)
        model = log_softmax(-alpha * logs)
        excess = shares - np.exp(model)
        return -shares @ model, [excess @ logs, alpha * excess @ (1 / (ranks + beta))]

    bounds = np.array([(0.05, 10), (-0.999, 1000)])
    best = minimize(loss, [1, 1], jac=True, bounds=bounds, options={"ftol": 0, "gtol": 1e-11})
    if np.isclose(best.x[:, None], bounds).any():
        return None
    alpha, beta = best.x.tolist()
    return Zipf(alpha, beta, counts.sum() / ((ranks + beta) ** -alpha).sum(), len(counts))


def vocabulary_at(nodes: NDArray[np.uint32], lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many different tokens the first `lengths` hold. Nodes are numbered as they arrive."""
    return np.maximum.accumulate(nodes)[lengths - 1].astype(np.int64) + 1


def fit_heaps(nodes: NDArray[np.uint32]) -> Heaps | None:
    """A line through ln N against ln t, from 100 tokens on. None below 1,000 tokens."""
    if len(nodes) < 10 * SHORTEST_SAMPLE:
        return None
    lengths = log_spaced(SHORTEST_SAMPLE, len(nodes))
    delta, intercept = np.polyfit(np.log(lengths), np.log(vocabulary_at(nodes, lengths)), 1)
    return Heaps(float(delta), float(np.exp(intercept)))
