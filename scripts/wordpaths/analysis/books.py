"""The tables with rows for each book."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from wordpaths.analysis.landmarks import landmarks
from wordpaths.paths.curves import aspl_of

LEADING = ["book", "mode", "group", "language", "tokens", "nodes", "edges", "aspl", "aspl_max"]

BookFacts = dict[str, Any]


def with_readings(
    books: Iterable[dict[str, str]], readings: Iterable[dict[str, Any]]
) -> list[BookFacts]:
    """What the user says of each book, with its `reading` and the `language` found there."""
    return [
        {**book, "language": reading["report"]["language"], "reading": reading}
        for book, reading in zip(books, readings, strict=True)
    ]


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


def books_table(
    books: list[BookFacts],
    networks: Mapping[tuple[str, str], dict[str, Any]],
    curves: Mapping[tuple[str, str], pd.DataFrame],
) -> pd.DataFrame:
    """Each whole-book network, beside its curve's landmarks and what is known of the book."""
    rows = [
        {"book": book, "mode": mode}
        | {name: network[name] for name in ("tokens", "nodes", "edges", "distance_sum")}
        | landmarks(curves[book, mode])
        | {"offsets": curves[book, mode]["offsets"].max()}
        for (book, mode), network in networks.items()
    ]
    table = pd.DataFrame(rows).merge(
        pd.DataFrame(books).drop(columns=["file", "reading"]), on="book"
    )
    table["aspl"] = aspl_of(table)
    return table[[*LEADING, *table.columns.drop(LEADING)]]
