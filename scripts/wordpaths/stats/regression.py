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
    residuals = values - design @ (solver @ values)
    axes, sizes, _ = np.linalg.svd(design / lengths, full_matrices=False)
    basis = axes[:, sizes > TINY * sizes[0]]  # the hat matrix is this times its transpose
    _, labels, counts = np.unique(clusters, return_inverse=True, return_counts=True)
    by_cluster = np.argsort(labels, kind="stable")
    # Clusters of one size are worked on together, with a row for each.
    lots = [by_cluster[counts[labels[by_cluster]] == n].reshape(-1, n) for n in np.unique(counts)]
    # Fitting shrinks the residuals. CR2 undoes that with each block's inverse square root.
    blocks = [np.linalg.eigh(np.eye(rows.shape[1]) - basis[rows] @ basis[rows].mT) for rows in lots]

    def term(weights: NDArray[np.float64]) -> Term:
        """The coefficient is this weighted sum of the values."""
        value, adjusted = float(weights @ values), np.empty(len(values))
        for rows, (shrinkage, axes) in zip(lots, blocks, strict=True):
            along, is_left = np.vecmat(weights[rows], axes), shrinkage > TINY
            if np.linalg.norm(along[~is_left]) > np.sqrt(TINY) * np.linalg.norm(weights):
                return Term(value)
            adjusted[rows] = np.matvec(axes, along / np.sqrt(np.where(is_left, shrinkage, np.inf)))
        error = float(np.linalg.norm(np.bincount(labels, adjusted * residuals)))
        # The clusters' parts of the error have the covariance diag(own) - shared @ shared.T.
        own = np.bincount(labels, adjusted**2)
        shared = np.column_stack([np.bincount(labels, adjusted * one) for one in basis.T])
        diagonal = np.sum(shared**2, axis=1)
        squares = own @ (own - 2 * diagonal) + np.sum((shared.T @ shared) ** 2)
        return Term(
            value, error if error > TINY else 0.0, float(np.sum(own - diagonal) ** 2 / squares)
        )

    return list(map(term, solver if columns is None else solver[list(columns)]))
