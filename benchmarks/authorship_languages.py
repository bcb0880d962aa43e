"""Attribution in each language of a study whose authors have one book each.

./run exec python benchmarks/authorship_languages.py STUDY/results [--write]

Run the target `tokens` first. The first half of each book is known, and excerpts of the second are
attributed. One book's halves share a subject, so this is easier than telling authors apart.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from markup import ROOT, rewrite, table
from wordpaths.io.records import read_tokens
from wordpaths.study.table import read_study
from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.features import Features
from wordpaths.targets.authorship.model import METHODS, Model
from wordpaths.targets.authorship.texts import evenly_spaced, numbered
from wordpaths.targets.authorship.trials import EXCERPTS_PER_BOOK
from wordpaths.text.languages.codes import language_name

EXCERPT = 2000


def halves(books: pd.DataFrame, results: Path) -> Iterator[tuple[str, str, list[str]]]:
    for book, author in zip(books["book"], books["author"], strict=True):
        tokens = read_tokens(results / f"tokens/{book}.txt")
        yield book, author, tokens[: len(tokens) // 2]
        yield book, author, tokens[len(tokens) // 2 :]


def errors(books: pd.DataFrame, results: Path, language: str) -> list[object]:
    texts = numbered(halves(books, results), language, Reach())
    model = Model(texts[::2], Features(texts[::2], EXCERPT))
    tested = [
        one for t in texts[1::2] for one in evenly_spaced(t.excerpts(EXCERPT), EXCERPTS_PER_BOOK)
    ]
    right = np.array([model.authors.index(one.text.author) for one in tested])
    distances = model.distances(tested, model.profiles.deviations(tested))
    wrong = ((distances[method].argmin(axis=1) != right).sum() for method in METHODS)
    return [language_name(language), len(model.authors), len(tested), *wrong]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    languages = read_study(arguments.results / "tables/study.tsv").groupby("language")
    rows = [errors(books, arguments.results, str(code)) for code, books in languages]
    print(text := table(["errors", "authors", "of", *(f"`{name}`" for name in METHODS)], rows))
    if arguments.write:
        rewrite(ROOT / "docs/authorship.md", {"languages": text})


if __name__ == "__main__":
    main()
