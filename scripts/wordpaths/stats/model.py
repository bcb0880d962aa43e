"""The paper's model of L(N), equations 5, 7 and 8, and its least-squares fit."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.special import expit

Floats = NDArray[np.float64]

# N* and N0 are fitted as logarithms. The pole N* of L_rand stays below the data, and theta above
# 1 so that the chain term dies out. The other bounds only stop a fit that has lost its way.
BOUNDS = {
    "N*": (-50.0, np.log(2) - 1e-3),
    "alpha": (0.02, 2.0),
    "N0": (0.0, np.log(1e4)),
    "theta": (1.0, 20.0),
}
STARTS = ((-0.5, 0.4, np.log(12), 1.8), (0.4, 0.3, np.log(40), 2.5))
NEAR_BOUND = 1e-4


class Model(NamedTuple):
    """L = (1 - S) (N + 1) / 3 + S ln N / (alpha ln(N / N*)), with S = 1 / (1 + (N0 / N)^theta).

    That is the paper's form, with c0 = (alpha + 1) / N*^alpha. L tends to 1 / alpha.
    """

    log_pole: float
    alpha: float
    log_n0: float
    theta: float

    @property
    def pole(self) -> float:
        return float(np.exp(self.log_pole))

    @property
    def n0(self) -> float:
        return float(np.exp(self.log_n0))

    @property
    def c0(self) -> float:
        return (self.alpha + 1) / self.pole**self.alpha

    def terms(self, nodes: Floats) -> tuple[Floats, Floats, Floats]:
        """S, L_chain and L_rand."""
        logs = np.log(nodes)
        share = expit(self.theta * (logs - self.log_n0))
        return share, (nodes + 1) / 3, logs / (self.alpha * (logs - self.log_pole))

    def aspl(self, nodes: Floats) -> Floats:
        share, chain, random = self.terms(nodes)
        return (1 - share) * chain + share * random

    def gradient(self, nodes: Floats) -> Floats:
        share, chain, random = self.terms(nodes)
        logs, slope = np.log(nodes), (random - chain) * share * (1 - share)
        return np.column_stack(
            [
                share * random / (logs - self.log_pole),
                -share * random / self.alpha,
                -slope * self.theta,
                slope * (logs - self.log_n0),
            ]
        )

    def on_bounds(self) -> list[str]:
        return [
            name
            for value, (name, (low, high)) in zip(self, BOUNDS.items(), strict=True)
            if min(value - low, high - value) < NEAR_BOUND
        ]


def residual_weights(nodes: Floats, exponent: float) -> Floats:
    """N^exponent, after each size is weighted by the stretch of ln N that it stands for.

    So every decade counts the same, and a part of a decade in proportion.
    """
    gaps = np.diff(np.log(nodes))
    widths = (np.append(gaps, 0) + np.append(0, gaps)) / 2
    return np.sqrt(widths) * nodes**exponent


def fit_model(nodes: Floats, aspl: Floats, exponent: float) -> Model:
    weights = residual_weights(nodes, exponent)
    weights /= np.linalg.norm(weights)
    fits = (
        least_squares(
            lambda values: weights * (Model(*values).aspl(nodes) - aspl),
            start,
            lambda values: weights[:, None] * Model(*values).gradient(nodes),
            bounds=np.array(list(BOUNDS.values())).T,
            ftol=1e-13,
            xtol=1e-13,
            gtol=1e-13,
        )
        for start in STARTS
    )
    return Model(*min(fits, key=lambda fit: fit.cost).x.tolist())
