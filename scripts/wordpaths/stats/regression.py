"""Least squares with cluster-robust errors: CR2, with Bell and McCaffrey's degrees of freedom.

See Imbens and Kolesár (2016), and Pustejovsky and Tipton (2018).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtr, stdtrit

FALSE_ALARMS = 0.05
TINY = 1e-10  # below this, a number is a rounding error


class Term(NamedTuple):
    """A coefficient, its standard error, and the degrees of freedom of their ratio."""

    value: float
    error: float = np.nan
    df: float = np.nan

    def interval(self, among: int = 1) -> tuple[float, float]:
        """At 95%. Widened after Bonferroni, if it is one `among` several that must all hold."""
        half = self.error * float(stdtrit(self.df, 1 - FALSE_ALARMS / among / 2))
        return self.value - half, self.value + half

    @property
    def p(self) -> float:
        """Two-sided, against a coefficient of 0."""
        if self.error == 0:
            return float(abs(self.value) < TINY)
        return float(2 * stdtr(self.df, -abs(self.value) / self.error))


def regression_term(values: ArrayLike, design: ArrayLike, clusters: ArrayLike, column: int) -> Term:
    """The coefficient of one column of `design`, which has a row for each value.

    It has no standard error if it hangs on one cluster, since nothing shows how that one varies.

    >>> term = regression_term([1, 2, 6], [[1], [1], [1]], ["a", "b", "c"], 0)
    >>> [round(number, 3) for number in term]
    [3.0, 1.528, 2.0]
    """
    return regression_terms(values, design, clusters, [column])[0]


def regression_terms(
    values: ArrayLike, design: ArrayLike, clusters: ArrayLike, columns: Sequence[int] | None = None
) -> list[Term]:
    """Of these columns, or of all."""
    values, design = np.asarray(values, float), np.asarray(design, float)
    lengths = np.linalg.norm(design, axis=0)  # years beside a constant would cost digits
    solver = np.linalg.pinv(design / lengths) / lengths[:, None]
    to_residuals = np.eye(len(values)) - design @ solver
    labels = np.unique(clusters, return_inverse=True)[1]
    members = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    # Fitting shrinks the residuals. CR2 undoes that with each block's inverse square root.
    blocks = [np.linalg.eigh(to_residuals[np.ix_(rows, rows)]) for rows in members]

    def term(weights: NDArray[np.float64]) -> Term:
        """The coefficient is this weighted sum of the values."""
        value = float(weights @ values)
        scores = []  # for each cluster, what turns the values into its part of the error
        for rows, (shrinkage, axes) in zip(members, blocks, strict=True):
            along, is_left = weights[rows] @ axes, shrinkage > TINY
            if np.linalg.norm(along[~is_left]) > np.sqrt(TINY) * np.linalg.norm(weights):
                return Term(value)
            adjusted = axes[:, is_left] @ (along[is_left] / np.sqrt(shrinkage[is_left]))
            scores.append(adjusted @ to_residuals[rows])
        error = float(np.linalg.norm(np.array(scores) @ values))
        products = np.inner(scores, scores)
        df = float(np.trace(products) ** 2 / (products**2).sum())
        return Term(value, error if error > TINY else 0.0, df)

    return list(map(term, solver if columns is None else solver[list(columns)]))
