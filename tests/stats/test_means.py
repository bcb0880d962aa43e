import numpy as np
import pandas as pd
import pytest
from scipy import stats

from wordpaths.stats.means import difference_of, mean_of

TRIALS = 500


def books_of(random, count, name, spread=1.0):
    """One to six books by each of `count` authors, who differ more than their books do."""
    writers = np.repeat(range(count), random.integers(1, 7, count))
    values = random.normal(0, 1, count)[writers] + random.normal(0, 0.7, len(writers))
    books = [f"{name}{index}" for index in range(len(writers))]
    authors = {book: f"{name}{writer}" for book, writer in zip(books, writers, strict=True)}
    return pd.Series(spread * values, books), authors


@pytest.mark.parametrize("count", [3, 5, 8, 20])
def test_intervals_cover_the_truth_from_three_authors_up(count):
    random = np.random.default_rng(count)
    intervals = [mean_of(*books_of(random, count, "a")).term.interval() for _ in range(TRIALS)]
    assert 0.90 <= np.mean([low <= 0 <= high for low, high in intervals]) <= 0.98


def rejections(count, other_count, spread=1.0, planted=0.0):
    random, found = np.random.default_rng(count), []
    for _ in range(TRIALS):
        (first, one), (second, other) = (
            books_of(random, count, "a", spread),
            books_of(random, other_count, "b"),
        )
        found.append(difference_of(first + planted, second, one | other).term.p < 0.05)
    return np.mean(found)


@pytest.mark.parametrize("sides", [(3, 3), (5, 5), (8, 8), (5, 20, 3.0)])
def test_about_one_true_null_in_twenty_is_rejected(sides):
    assert 0.02 <= rejections(*sides) <= 0.08


def test_a_planted_difference_is_found():
    assert rejections(8, 8, planted=2.5) > 0.9


def test_more_books_by_the_same_authors_are_no_more_evidence():
    few = pd.Series([3.0, 4.0, 8.0], list("abc"))
    many = pd.Series({f"{book}{copy}": few[book] for book in few.index for copy in range(20)})
    authors = {book: book[0] for book in [*few.index, *many.index]}
    assert mean_of(many, authors).term == pytest.approx(mean_of(few, authors).term)


def test_an_author_on_both_sides_is_compared_with_themself():
    first = pd.Series([10.1, 20.3, 30.2, 40.6], ["a1", "b1", "c1", "d1"])
    second = pd.Series([10.0, 20.0, 30.0, 40.0], ["a2", "b2", "c2", "d2"])
    authors = {book: book[0] for book in [*first.index, *second.index]}
    assert difference_of(first, second, authors).term.p == pytest.approx(
        stats.ttest_rel(first, second).pvalue
    )


def test_where_the_sides_are_authors_their_books_are_the_units():
    first, second = pd.Series([3.0, 4, 6], list("abc")), pd.Series([1.0, 2, 4], list("def"))
    authors = dict.fromkeys("abc", "Austen") | dict.fromkeys("def", "Twain")
    estimate = difference_of(first, second, authors)
    assert estimate.term.p == pytest.approx(stats.ttest_ind(first, second).pvalue)
    assert (estimate.unit, estimate.note) == ("books", "speaks of Austen and Twain alone")
    mixed = difference_of(first, second, authors | {"f": "Melville"})
    assert (mixed.unit, mixed.note) == ("books and authors", "speaks of Austen alone")


def test_books_of_unknown_authors_are_units_of_their_own():
    estimate = mean_of(pd.Series([3.0, 4, 6], list("abc")), dict.fromkeys("abc", ""))
    assert (estimate.term.df, estimate.authors) == (pytest.approx(2), 3)
    assert (estimate.unit, estimate.note) == ("books", "")


def test_an_empty_cell_has_its_reason_and_a_missing_book_its_name():
    values, authors = pd.Series([3.0, None, None], list("abc")), dict.fromkeys("abc", "")
    cells = mean_of(values, authors).cells()
    assert np.isnan([cells["low"], cells["high"], cells["p"]]).all()
    assert (cells["value"], cells["left_out"]) == (3, "b c")
    assert cells["note"] == "no interval: there is one book only"
    assert difference_of(values[:1], values[1:], authors).note == "no value: a side has no book"
