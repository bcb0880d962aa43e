"""Checks `precision` against exact curves, and times both on one core.

./run exec python benchmarks/precision.py STUDY/results [--books BOOK...] [--time]

It takes the study's tokens. Its curves serve as the exact ones, unless `--time` measures them anew.
"""

import argparse
import time
from pathlib import Path

import pandas as pd

import wordpaths
from markup import table
from wordpaths.io.records import read_tokens
from wordpaths.io.tables import read_table
from wordpaths.text.marks import MODES

PRECISION = 0.005


def compared(results: Path, book: str, mode: str, is_timed: bool) -> pd.DataFrame:
    network = wordpaths.build_network(read_tokens(results / f"tokens/{book}.txt"), mode)  # type: ignore[arg-type]
    started = time.process_time()
    near = wordpaths.curve(network, precision=PRECISION, threads=1)
    between, path = time.process_time(), results / f"curves/{book}/{mode}.tsv"
    exact = wordpaths.curve(network, threads=1) if is_timed else read_table(path)
    seconds = {"near": between - started, "exact": time.process_time() - between}
    return pd.DataFrame([{"error": (near["aspl"] - exact["aspl"]).abs().max()} | seconds])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--books", nargs="+")
    parser.add_argument("--time", action="store_true")
    arguments = parser.parse_args()
    books = arguments.books or sorted(path.stem for path in arguments.results.glob("tokens/*.txt"))
    curves = pd.concat(
        compared(arguments.results, book, mode, arguments.time) for book in books for mode in MODES
    )
    gain = f"{curves['exact'].sum() / curves['near'].sum():.1f}" if arguments.time else ""
    errors = (curves["error"] > PRECISION).sum(), f"{curves['error'].max():.4f}"
    header = ["curves", f"that stray over {PRECISION}", "largest error", "times as fast", "seconds"]
    print(table(header, [[len(curves), *errors, gain, f"{curves['near'].sum():.0f}"]]))


if __name__ == "__main__":
    main()
