"""How a book's curves are split into jobs, and what each asks of a cluster.

All of it follows from the size of the book's file, which is known before anything has run.
"""

from math import ceil
from typing import NamedTuple

from wordpaths.defaults import DEFAULTS
from wordpaths.study.books import Book
from wordpaths.text.settings import MAX_BOOK_BYTES

TEXT_PER_BYTE = {".epub": 2.5, ".docx": 2.5, ".zip": 2.5, ".pdf": 0.4, ".conllu": 0.08}
MEGABYTES_PER_JOB = 2  # at the default stride
MEGABYTES_PER_THREAD = 0.5
GRAPH_TOOL_SLOWDOWN = 100  # of the time limit, which is generous for bitset


class Split(NamedTuple):
    parts: int
    threads: int


def megabytes(book: Book) -> float:
    """Of text. A file past the limit is refused at once, so it counts as none."""
    size = book.size if book.size <= MAX_BOOK_BYTES else 0
    return size / 1e6 * TEXT_PER_BYTE.get(book.path.suffix.lower(), 1)


def split(book: Book, stride: int, max_threads: int) -> Split:
    work = megabytes(book) * DEFAULTS["stride"] / stride
    parts = max(1, ceil(work / MEGABYTES_PER_JOB))
    return Split(parts, max(1, min(max_threads, ceil(work / parts / MEGABYTES_PER_THREAD))))


def spare_threads(book: Book, max_threads: int, cores: int) -> int:
    """For a job of which much runs on one thread, and so a quarter of the cores at most."""
    return max(1, min(max_threads, cores // 4, ceil(megabytes(book) / MEGABYTES_PER_THREAD)))


def request(size: float, base: float, per_megabyte: float, attempt: int) -> int:
    """For so many megabytes of text. Each retry asks for twice as much."""
    return ceil((base + per_megabyte * size) * 2 ** (attempt - 1))


def measuring_minutes(book: Book, engine: str, threads: int, attempt: int) -> int:
    """Parts have equally many offsets, but a longer book's networks are larger."""
    slowdown = 1 if engine == "bitset" else GRAPH_TOOL_SLOWDOWN
    return ceil(request(megabytes(book), 20, 2, attempt) * slowdown / threads)


def measuring_seconds(book: Book, stride: int, parts: int) -> int:
    """About what a part takes on one core, which is its weight on the progress bar."""
    return ceil(1 + 40 * megabytes(book) ** 1.5 * DEFAULTS["stride"] / stride / parts)
