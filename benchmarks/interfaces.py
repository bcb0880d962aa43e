"""Times each call of the Python API on a book, and the usual alternative where there is one."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import igraph

import wordpaths
from books import book_parser, seconds


def timed(name: str, function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    started = time.perf_counter()
    result = function(*arguments)
    print(f"{name:40} {(taken := time.perf_counter() - started):9.3f} s")
    return result, taken


def main() -> None:
    parser = book_parser(__doc__)
    parser.add_argument("--study", type=Path, help="a finished one, for the calls that take tables")
    arguments = parser.parse_args()
    timed(
        "python -c 'import wordpaths'", subprocess.call, [sys.executable, "-c", "import wordpaths"]
    )
    timed("loading all of the API", lambda: [getattr(wordpaths, n) for n in wordpaths.__all__])
    book, _ = timed("read_book", wordpaths.read_book, arguments.book)
    timed("tokenize", wordpaths.tokenize, "\n\n".join(book.paragraphs))
    network, _ = timed("build_network", wordpaths.build_network, book.tokens, arguments.mode)
    curve, _ = timed("curve", wordpaths.curve, network)
    timed("curve to a precision of 0.005", partial(wordpaths.curve, precision=0.005), network)
    timed("laws", wordpaths.laws, network)
    timed("fit", wordpaths.fit, curve)
    with tempfile.NamedTemporaryFile(suffix=".pdf") as file:
        timed("plot", wordpaths.plot, curve, file.name)
    graph = igraph.Graph(network.walk.book_edges.tolist())
    _, ours = timed("average_path_length of an igraph graph", wordpaths.average_path_length, graph)
    ratio = seconds(graph.average_path_length) / ours
    print(f"igraph's own takes {ratio:,.0f} times as long; {network}")
    if arguments.study:
        study, _ = timed("open_study", wordpaths.open_study, arguments.study)
        tables, _ = timed("its books and curves", lambda: (study.books, study.curves))
        timed("group_means", wordpaths.group_means, *tables)
        timed("compare", wordpaths.compare, *tables)
        timed("ask", study.ask, "effect ~ group + sttr")


if __name__ == "__main__":
    main()
