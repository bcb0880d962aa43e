"""The one table of a study's books, and what about their files deserves a second look."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath
from typing import Any

import pandas as pd

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_table
from wordpaths.study.books import NO_GROUP, PART, display_title
from wordpaths.study.measure_names import MEASURES
from wordpaths.text.languages.codes import language_name
from wordpaths.text.repeats import REPEATED_WARNING, overlapping

COLUMNS = [  # all of them text
    *("book", "group", "file", "title", "author", "year", "translation_of", "translator"),
    *("edition", "part", "language", "rules", "same_text_as"),
]
HOW_TO_READ = ("encoding", "exclude", "parts")
# A column of the user's with the name of one of these gets `_sheet` after it.
MEASURED = {"mode", "nodes", "distance_sum", "offsets", "nodes_at_max", *MEASURES}
MEASURED |= {"aspl_100", "aspl_1000", "aspl_10000"}
SIDES = ("original", "translation")
MIN_WORDS = 500
MOST_LEFT_OUT = 0.25
EXAMPLE = 100  # characters at either end

type Reading = Mapping[str, Any]  # the record that the job which reads a book leaves


def completed(row: Mapping[str, str], reading: Reading) -> dict[str, str]:
    """What the user says of a book, then its file's header, then its file's name."""
    book = dict.fromkeys(COLUMNS, "") | {"title": PurePath(row["file"]).stem} | reading["details"]
    book |= dict(row) | {name: reading["report"][name] for name in ("language", "rules")}
    if PART in book["book"]:
        book["title"] += f" ({book['part'].replace('-', '–')})"
    return book


def title_of(row: Mapping[str, str], reading: Path | str) -> str:
    return display_title(completed(row, read_record(reading)))


def study_table(
    rows: list[dict[str, str]], readings: list[Reading], group_by: str | None
) -> pd.DataFrame:
    books = pd.DataFrame(list(map(completed, rows, readings, strict=True)))
    twins = overlapping(
        {row["book"]: one["fingerprint"] for row, one in zip(rows, readings, strict=True)}
    )
    books["same_text_as"] = [" ".join(twins[book]) for book in books["book"]]
    if group_by:  # values that differ only in letter case are one group
        values = books.reindex(columns=[group_by])[group_by].fillna("").replace("", NO_GROUP)
        books["group"] = values.groupby(values.str.casefold()).transform("first")
    own = books.drop(columns=[*COLUMNS, *HOW_TO_READ], errors="ignore").fillna("")
    return books[COLUMNS].join(own.rename(columns=_apart_from_measures))


def _apart_from_measures(name: str) -> str:
    return name + "_sheet" * (name in MEASURED)


def sheet_columns(rows: list[dict[str, str]]) -> set[str]:
    """Those that a question can name."""
    names = {*COLUMNS, *(name for row in rows for name in row)}
    return set(map(_apart_from_measures, names - {*HOW_TO_READ, "file", "same_text_as"}))


def read_study(path: Path | str, with_own_columns: bool = False) -> pd.DataFrame:
    books = read_table(path, list(pd.read_csv(path, sep="\t", nrows=0)))
    return books if with_own_columns else books[COLUMNS]


def inputs_table(books: pd.DataFrame, readings: list[Reading]) -> pd.DataFrame:
    """What was read from each file."""
    reports = [reading["report"] for reading in readings]
    warnings = map(warnings_on, reports, books["same_text_as"].str.split(), strict=True)
    table = books[["book", "file"]].join(pd.DataFrame(reports))
    return table.assign(warning=[" ".join(some) for some in warnings])


def left_out_table(pieces: pd.DataFrame) -> pd.DataFrame:
    """A row for each book and reason, with the largest of its pieces as an example."""
    by_size = pieces.sort_values("characters", ascending=False, kind="stable")
    table = by_size.groupby(["book", "why"]).agg(
        times=("times", "sum"), characters=("characters", "sum"), example=("text", "first")
    )
    return table.assign(example=table["example"].map(_shortened)).reset_index()


def _shortened(text: str) -> str:
    return text if len(text) < 2.5 * EXAMPLE else f"{text[:EXAMPLE]} […] {text[-EXAMPLE:]}"


def warnings_on(report: dict[str, Any], twins: list[str]) -> Iterable[str]:
    if report["repeated_share"] >= REPEATED_WARNING:
        yield f"{report['repeated_share']:.0%} of its text repeats. Look for a cleaner copy."
    if twins:
        yield f"It has much the same text as {', '.join(twins)}. Remove or exclude a duplicate."
    if report["words"] < MIN_WORDS:
        yield f"It has only {report['words']} words, and can cut its means short. Is it a book?"
    if report["left_out_share"] > MOST_LEFT_OUT:
        yield f"{report['left_out_share']:.0%} of it is left out. See that left_out/ has no story."
    if report["language"] == "other":
        yield "Its language cannot be told, so it is in no mean. Give it in books.tsv."
    elif (detected := report["detected_language"]) not in ("", report["language"]):
        read_as, looks = map(language_name, (report["language"], detected))
        yield f"It is read as {read_as}, but looks {looks}."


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
