from pathlib import Path

from wordpaths.study.books import Book
from wordpaths.study.workload import measuring_minutes, megabytes, request, split


def book(size, suffix=".txt"):
    return Book("a", Path(f"a{suffix}"), int(size * 1e6), "G")


def test_a_long_book_is_spread_over_jobs_and_threads():
    assert split(book(0.3), 100, 4) == (1, 1)
    assert split(book(30), 100, 4) == (15, 4)
    assert split(book(12, ".EPUB"), 100, 2) == (15, 2)
    assert split(book(30), 2000, 4) == (1, 3)


def test_a_file_past_the_limit_gets_one_small_job_to_refuse_it():
    assert split(book(5000), 100, 4) == (1, 1)
    assert request(megabytes(book(5000)), 600, 40, 1) == 600


def test_requests_grow_with_the_book_and_with_each_retry():
    assert [request(10, 600, 40, attempt) for attempt in (1, 2, 3)] == [1000, 2000, 4000]
    assert measuring_minutes(book(1), "graph-tool", 4, 1) > measuring_minutes(
        book(9), "bitset", 1, 1
    )
