"""The part that each book plays, and what a language lacks if it cannot be studied."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import pandas as pd

from wordpaths.logs import log
from wordpaths.study.authors import usual_spellings
from wordpaths.study.table import is_original
from wordpaths.targets.authorship.calibration import FEWEST_AUTHORS
from wordpaths.targets.authorship.features import SHORTEST
from wordpaths.text.languages.codes import language_name
from wordpaths.text.languages.function_words import function_words

SCORED, CANDIDATE, DISPUTED, LEFT_OUT = "scored", "candidate", "disputed", "left out"
TRANSLATION = "A translation is not its author's own text."
COLUMNS = ["book", "title", "author", "language", "tokens", "kind", "note"]


def roles_table(books: pd.DataFrame, lengths: list[int]) -> pd.DataFrame:
    """A known book is `scored` if its author has another, and else only makes a `candidate`."""
    authors = books["author"].map(usual_spellings(books["author"]))
    rows = books.assign(author=authors, tokens=lengths).to_dict("records")
    known: set[str] = set()
    # Known books first, and of those the longest, so that it is the copy that stays.
    for row in sorted(rows, key=lambda row: (not row["author"], -row["tokens"], row["book"])):
        copies = ", ".join(sorted(known.intersection(row["same_text_as"].split())))
        row["kind"], row["note"] = role(row, copies)
        if row["kind"] == CANDIDATE:
            known.add(row["book"])
    counts = Counter((row["language"], row["author"]) for row in rows if row["book"] in known)
    for row in rows:
        if row["book"] in known and counts[row["language"], row["author"]] > 1:
            row["kind"] = SCORED
        if row["note"] not in ("", TRANSLATION):
            log.warning("Authorship, %s: %s", row["book"], row["note"])
    return pd.DataFrame(rows, columns=COLUMNS)


def role(book: Mapping[Any, Any], copies: str) -> tuple[str, str]:
    if not is_original(book):
        return LEFT_OUT, TRANSLATION
    if not function_words(book["language"]):
        name = language_name(book["language"])
        return LEFT_OUT, f"Left out, as there is no list of function words for {name}."
    if book["tokens"] < SHORTEST:
        return LEFT_OUT, f"Left out, as it has {book['tokens']} tokens and needs {SHORTEST}."
    if not book["author"]:
        shared = f"It shares text with {copies}, so its answer does not rest on style alone."
        return DISPUTED, shared if copies else ""
    if copies:
        return LEFT_OUT, f"Left out, as it shares text with {copies} and would give it away."
    return CANDIDATE, ""


def languages_of(roles: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The books in use, for each language that has some."""
    used = roles[roles["kind"] != LEFT_OUT]
    return {str(language): books for language, books in used.groupby("language")}


def candidates_of(books: pd.DataFrame) -> list[str]:
    return sorted(set(books["author"]) - {""})


def can_be_studied(books: pd.DataFrame) -> bool:
    return len(candidates_of(books)) > 1 and bool(books["kind"].isin([SCORED, DISPUTED]).any())


def shortcoming(language: str, books: pd.DataFrame) -> str:
    """What this language's books do not allow, and what is needed. Empty if all is possible."""
    name, authors = language_name(language), candidates_of(books)
    if len(authors) < 2:
        have = f"only {authors[0]} is named" if authors else "none is named"
        return (
            f"{name} is left out of authorship: it needs books by at least two authors, and "
            f"{have}. Fill in `author` in config/books.tsv. Translations do not count."
        )
    if not can_be_studied(books):
        return (
            f"{name} is left out of authorship: each author has one book, and none is disputed. "
            "Add a second book by an author, or a book with `author` empty."
        )
    if SCORED not in set(books["kind"]):
        return (
            f"{name} answers are untested and undecided: each author has one book. "
            "Add a second book by at least one author."
        )
    if len(authors) < 3:
        return (
            f"In {name}, every verdict is undecided: to learn what an outsider looks like takes "
            "three authors. Add a book by a third author."
        )
    if books["author"][books["kind"] == SCORED].nunique() < FEWEST_AUTHORS:
        return (
            f"In {name}, every verdict is undecided: only one author has a book to hold out. "
            "Add a second book by another."
        )
    return ""
