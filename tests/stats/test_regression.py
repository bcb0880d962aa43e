import numpy as np
import pytest
from scipy import linalg, stats

from wordpaths.stats.regression import regression_term


def test_a_mean_of_independent_values_is_students_t():
    values = np.random.default_rng(0).normal(0.5, 1, 7)
    term, expected = (
        regression_term(values, np.ones((7, 1)), range(7), 0),
        stats.ttest_1samp(values, 0),
    )
    assert term.interval() == pytest.approx(tuple(expected.confidence_interval()))
    assert (term.p, term.df) == pytest.approx((expected.pvalue, 6))
    assert term.interval(among=5) == pytest.approx(tuple(expected.confidence_interval(0.99)))


def test_equal_clusters_are_students_t_on_their_means():
    values = np.random.default_rng(0).normal(0.5, 1, (5, 3))
    term = regression_term(values.ravel(), np.ones((15, 1)), np.repeat(range(5), 3), 0)
    assert term.p == pytest.approx(stats.ttest_1samp(values.mean(axis=1), 0).pvalue)


def test_a_difference_has_welchs_error_and_the_closed_forms_degrees_of_freedom():
    random, m, n = np.random.default_rng(0), 3, 27
    one, other = random.normal(1, 3, m), random.normal(0, 1, n)
    design = np.column_stack([np.ones(m + n), np.arange(m + n) < m])
    term = regression_term([*one, *other], design, range(m + n), 1)
    assert term.value / term.error == pytest.approx(
        stats.ttest_ind(one, other, equal_var=False).statistic
    )
    # Satterthwaite's formula, with equal variances put in.
    assert term.df == pytest.approx((1 / m + 1 / n) ** 2 / sum(1 / k**2 / (k - 1) for k in (m, n)))


def test_a_slope_with_unequal_clusters_equals_the_sandwich_written_out():
    random = np.random.default_rng(0)
    clusters = np.repeat(range(5), [1, 2, 3, 5, 8])
    design, values = np.column_stack([np.ones(19), random.normal(size=19)]), random.normal(size=19)
    bread = np.linalg.inv(design.T @ design)
    maker = np.eye(19) - design @ bread @ design.T
    meat, columns = np.zeros((2, 2)), []
    for rows in (clusters == cluster for cluster in range(5)):
        root = np.linalg.inv(linalg.sqrtm(maker[rows][:, rows]))
        score = design[rows].T @ root @ (maker @ values)[rows]
        meat += np.outer(score, score)
        columns.append(maker[:, rows] @ root @ design[rows] @ bread[:, 1])
    roots = np.linalg.eigvalsh(np.array(columns) @ np.array(columns).T)
    assert regression_term(values, design, clusters, 1) == pytest.approx(
        (
            stats.linregress(design[:, 1], values).slope,
            (bread @ meat @ bread)[1, 1] ** 0.5,
            roots.sum() ** 2 / (roots**2).sum(),
        )
    )


def test_a_term_that_hangs_on_one_cluster_has_no_error():
    term = regression_term([5, 7, 1, 2, 3], [[1, 1]] * 2 + [[1, 0]] * 3, list("aabcd"), 1)
    assert term.value == pytest.approx(4)
    assert np.isnan([term.error, term.p, *term.interval()]).all()


def test_equal_values_are_no_finding():
    assert regression_term([0.1] * 5, [[1, 1]] * 2 + [[1, 0]] * 3, range(5), 1).p == 1
