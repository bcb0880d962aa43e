"""The command line that the benchmarks share: a book, or a folder of books to join."""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from wordpaths.study.books import find_books
from wordpaths.text.marks import MODES, sequence_of
from wordpaths.text.reading import read_book
from wordpaths.text.settings import ReadingSettings


def book_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("book", type=Path, help="a book, or a folder whose books are joined")
    parser.add_argument("--mode", choices=MODES, default="tokens")
    return parser


def tokens_of(arguments: argparse.Namespace) -> Sequence[str]:
    path = arguments.book
    paths = [book.path for book in find_books(path)] if path.is_dir() else [path]
    tokens = [token for one in paths for token in read_book(one, ReadingSettings()).tokens]
    return sequence_of(tokens, arguments.mode)


def seconds(function: Callable[..., Any], *arguments: Any) -> float:
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started
