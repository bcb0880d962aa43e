import pytest

from examples import zipf_text
from wordpaths.network.walk import Walk
from wordpaths.paths.checking import MismatchError, check_measurements
from wordpaths.paths.curves import offset_table
from wordpaths.paths.measuring import measure_book, measure_offsets


def measured(tokens, stride):
    walk = Walk.from_tokens(tokens)
    return tokens, offset_table([measure_offsets(walk, stride)]), measure_book(walk)


@pytest.fixture
def long_book():
    return measured(zipf_text(30_000), 10_000)


def test_the_check_covers_30_rows_a_large_one_and_the_book(long_book):
    checks = check_measurements(*long_book)
    rows = checks[checks["network"] == "growing"]
    assert len(rows) > 30
    assert rows["nodes"].max() > 3000
    assert (checks["network"] == "book").sum() >= 32
    assert checks.equals(check_measurements(*long_book)), "it is seeded"


@pytest.mark.parametrize("column", ["distance_sum", "edges"])
def test_an_error_of_one_in_the_large_networks_fails(long_book, column):
    offsets = long_book[1]
    offsets.loc[offsets["nodes"] > 3000, column] += 1
    with pytest.raises(MismatchError, match="from offset"):
        check_measurements(*long_book)


def test_a_wrong_source_of_the_whole_book_fails(long_book):
    sums = long_book[2]["source_sums"]
    sums[max(sums)] -= 1
    with pytest.raises(MismatchError, match="distances from"):
        check_measurements(*long_book)


def test_an_impossible_total_of_a_long_book_fails(long_book):
    long_book[2]["distance_sum"] //= 2
    with pytest.raises(MismatchError, match="book's distance sum"):
        check_measurements(*long_book)


def test_a_short_books_total_is_checked_exactly():
    tokens, offsets, book = measured(zipf_text(500), 100)
    with pytest.raises(MismatchError, match="book's distance sum"):
        check_measurements(tokens, offsets, book | {"distance_sum": book["distance_sum"] + 2})
