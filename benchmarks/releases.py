"""Times the workflow against an earlier checkout's, on all cores of an otherwise idle machine.

./run exec python benchmarks/releases.py CHECKOUT STUDY [--only study reading …] [--write]

STUDY is only read. Both checkouts must have run once, so that neither builds or compiles.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import batched, islice
from pathlib import Path
from typing import NamedTuple

import psutil

from markup import ROOT, rewrite, table
from wordpaths.study.books import BOOKS_FOLDER, find_books

READ = """
import pathlib, sys, time
from wordpaths.text.reading import ReadingSettings, read_book
for path in [sys.argv[1], *sys.argv[1:]]:  # the first time loads the dictionaries
    started = time.process_time()
    print(read_book(pathlib.Path(path), ReadingSettings()).language, time.process_time() - started)
"""
NO_OFFSETS = ("--config", "stride=100000000")  # only the first, so the engine has next to no work
WORDS_IN_A_TEXT = 1000

type Rows = Iterator[tuple[str, float, float]]  # what was timed, before and now


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of all processes together at the peak, with shared pages counted once


def variables() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(checkout: Path, study: Path, *arguments: str) -> Cost:
    command = [str(checkout / "run"), "--directory", str(study), *arguments]
    started, peak = time.perf_counter(), 0
    with open(study / "output.txt", "w") as output:
        process = psutil.Popen(command, stdout=output, stderr=output, env=variables())
        while process.poll() is None:
            try:
                members = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_full_info().pss for one in members))
                process.wait(2)
            except psutil.Error:  # one has ended meanwhile, or the run goes on
                continue
    if process.returncode:
        raise RuntimeError((study / "output.txt").read_text()[-3000:])
    return Cost(time.perf_counter() - started, peak / 1e6)


def copy_of(study: Path, folder: Path) -> Path:
    """Which can be written to, even if the study cannot."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("resources", "config"):
        (study / name).copy(folder / name)
    return folder


def whole_study(earlier: Path, study: Path, scratch: Path) -> Rows:
    books = len(list(find_books(study / BOOKS_FOLDER)))
    for name, arguments in {"": (), ", without the engine's work": NO_OFFSETS}.items():
        before, now = (
            run(checkout, copy_of(study, scratch / f"{len(arguments)}-{index}"), *arguments).seconds
            for index, checkout in enumerate((earlier, ROOT))
        )
        yield f"`all` on {books} novels{name}", before, now


def added(earlier: Path, study: Path, scratch: Path) -> Rows:
    """The book is a copy of the one of median size."""
    books = sorted(find_books(copy_of(study, scratch) / BOOKS_FOLDER), key=lambda book: book.size)
    whole, median = run(ROOT, scratch).seconds, books[len(books) // 2].path
    median.copy(median.with_stem("one-more"))
    yield (
        f"`all` on {len(books)} novels, then with one more, both now",
        whole,
        run(ROOT, scratch).seconds,
    )


def reading(earlier: Path, study: Path, scratch: Path) -> Rows:
    """CPU seconds."""
    paths = [str(book.path.resolve()) for book in find_books(study / BOOKS_FOLDER)]
    seconds = {"Reading its Chinese books": [0.0, 0.0], "Reading its other books": [0.0, 0.0]}
    for index, checkout in enumerate((earlier, ROOT)):
        command = [str(checkout / "run"), "exec", "python", "-c", READ, *paths]
        lines = subprocess.check_output(command, text=True, env=variables()).splitlines()
        for language, taken in map(str.split, lines[1:]):
            list(seconds.values())[language != "zh"][index] += float(taken)
    yield from ((name, before, now) for name, (before, now) in seconds.items())


def sample(earlier: Path, study: Path, scratch: Path) -> Rows:
    before, now = (run(one, Path(tempfile.mkdtemp(dir=scratch))).seconds for one in (earlier, ROOT))
    yield "The built-in sample", before, now


def short_texts(study: Path, count: int, folder: Path) -> Path:
    """A study of so many different pieces of the books that have spaces, by ten authors each."""
    books = (book.path.read_text("utf-8", "replace") for book in find_books(study / BOOKS_FOLDER))
    words = (
        word for text in books if text.count(" the ") > 100 for word in text.split()[500:-4000]
    )
    rows = ["book\tauthor"]
    for number, piece in enumerate(islice(batched(words, WORDS_IN_A_TEXT, strict=False), count)):
        (group := folder / BOOKS_FOLDER / f"G{number % 4}").mkdir(parents=True, exist_ok=True)
        (group / f"b{number}.txt").write_text(" ".join(piece), "utf-8")
        rows.append(f"b{number}\tauthor {number // 10}")
    (folder / "config").mkdir()
    (folder / "config/books.tsv").write_text("\n".join(rows))
    return folder


def scale(earlier: Path, study: Path, scratch: Path) -> Rows:
    hundred, thousand = (short_texts(study, count, scratch / str(count)) for count in (100, 1000))
    few, many = run(ROOT, hundred), run(ROOT, thousand)
    yield "100 short texts, then 1,000, both now", few.seconds, many.seconds
    yield "The same, peak memory in MB", few.megabytes, many.megabytes
    # A dry run plans as much as a run with nothing to do, and needs no results.
    old = short_texts(study, 100, scratch / "earlier")
    idle = run(earlier, old, "--dry-run").seconds, run(ROOT, thousand).seconds
    yield "Planning 100 texts before; nothing to do for 1,000 now", *idle


PARTS = {"study": whole_study, "added": added, "reading": reading, "sample": sample, "scale": scale}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("study", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--keep", type=Path, help="a new folder in which the runs' results stay")
    parser.add_argument("--write", action="store_true", help="into docs/performance.md")
    arguments = parser.parse_args()
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as temporary:
            (scratch := (arguments.keep or Path(temporary)) / part).mkdir(parents=True)
            timed = PARTS[part](arguments.checkout.resolve(), arguments.study, scratch.resolve())
            rows = [(name, f"{a:,.1f}", f"{b:,.1f}", f"{b / a:.2f}") for name, a, b in timed]
        print(text := table(["seconds", "first", "second", "second over first"], rows), flush=True)
        if arguments.write:
            rewrite(ROOT / "docs/performance.md", {part: text})


if __name__ == "__main__":
    main()
