"""The one table of a study's books, and what about their files deserves a second look."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from wordpaths.io.tables import read_table
from wordpaths.text.repeats import REPEATED_WARNING, overlapping

COLUMNS = [  # all of them text
    *("book", "group", "file", "title", "author", "year", "translation_of", "translator"),
    *("edition", "language", "same_text_as"),
]
SIDES = ("original", "translation")
MIN_WORDS = 500

type Reading = Mapping[str, Any]  # the record that the job which reads a book leaves


def study_table(rows: list[dict[str, str]], readings: list[Reading]) -> pd.DataFrame:
    """What the user says of each book, with what reading it has shown."""
    books = pd.DataFrame(rows)
    twins = overlapping(
        {row["book"]: one["fingerprint"] for row, one in zip(rows, readings, strict=True)}
    )
    books["language"] = [reading["report"]["language"] for reading in readings]
    books["same_text_as"] = [" ".join(twins[book]) for book in books["book"]]
    return books[COLUMNS]


def read_study(path: Path | str) -> pd.DataFrame:
    return read_table(path, COLUMNS)


def inputs_table(books: pd.DataFrame, readings: list[Reading]) -> pd.DataFrame:
    """What was read from each file."""
    reports = [reading["report"] for reading in readings]
    warnings = map(warnings_on, reports, books["same_text_as"].str.split(), strict=True)
    table = books[["book", "file"]].join(pd.DataFrame(reports))
    return table.assign(warning=[" ".join(some) for some in warnings])


def warnings_on(report: dict[str, Any], twins: list[str]) -> Iterable[str]:
    if report["repeated_share"] >= REPEATED_WARNING:
        yield f"{report['repeated_share']:.0%} of its text repeats. Look for a cleaner copy."
    if twins:
        yield f"It has much the same text as {', '.join(twins)}. Remove or exclude a duplicate."
    if report["words"] < MIN_WORDS:
        yield f"It has only {report['words']} words, and can cut its means short. Is it a book?"
    if report["language"] == "other":
        yield "It is neither Chinese nor English, so in no mean. Give its language in books.tsv."


def is_original(book: Mapping[str, Any]) -> bool:
    """A translator shows a translation, even where the study lacks its original."""
    return not (book["translation_of"] or book["translator"])


def originals(books: pd.DataFrame) -> pd.DataFrame:
    return books.loc[[is_original(book) for book in books.to_dict("records")]]


def averaged_books(books: pd.DataFrame) -> pd.DataFrame:
    """Those that count toward a mean: originals whose language is known."""
    return originals(books[books["language"] != "other"])


def translation_pairs(books: pd.DataFrame) -> list[tuple[str, str]]:
    """Each original and translation, where the study has both."""
    translations = books[books["translation_of"].isin(books["book"])]
    return sorted(set(zip(translations["translation_of"], translations["book"], strict=True)))
