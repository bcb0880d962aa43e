"""The one reader and writer of result tables."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

# Never numbers and never missing: a book can be called 1984, and `nan` is a word.
TEXT_COLUMNS = (
    *("book", "other_book", "file", "sha256", "title", "author", "year", "edition", "language"),
    *("translation_of", "translator", "original", "translation", "group", "name", "kind", "mode"),
    *("token", "source", "target", "mark", "text", "keywords", "network", "triad", "measure"),
    *("first", "second", "first_language", "second_language", "predicted", "candidate", "method"),
    *("claim", "paper", "study", "note", "common_note", "left_out", "warning"),
    *("common_left_out", "common_note_original", "common_note_translation", "unit"),
)
# An optimiser's last digits depend on the CPU, and tables must not.
FITTED_DECIMALS = 4
# A spreadsheet would run such a cell as a formula, unless an apostrophe leads it.
FORMULA = re.compile(r"^(?='*[=+\-@].)", re.DOTALL)
ESCAPED_FORMULA = re.compile(r"^'(?='*[=+\-@].)", re.DOTALL)


def rows_of(table: pd.DataFrame, **values: str) -> pd.DataFrame:
    """The rows that have these values in these columns."""
    for name, value in values.items():
        table = table[table[name] == value]
    return table


def stacked(tables: Mapping[Any, pd.DataFrame], *key: str) -> pd.DataFrame:
    """One long table, with these leading columns for each part's key."""
    return pd.concat(tables, names=[*key, None]).reset_index(list(key))


def substituted(column: pd.Series, pattern: re.Pattern[str], text: str) -> pd.Series:
    """Looks at each distinct value once, since tokens repeat and hardly any of them match."""
    matching = [
        value for value in column.unique() if isinstance(value, str) and pattern.match(value)
    ]
    return column.replace({value: pattern.sub(text, value) for value in matching})


def write_table(table: pd.DataFrame, path: Path | str) -> None:
    """Tab-separated UTF-8, gzipped if the name says so. Equal tables give equal bytes."""
    text = table.select_dtypes(["object", "str"])
    table = table.assign(**{str(name): substituted(text[name], FORMULA, "'") for name in text})
    gzip = {"method": "gzip", "mtime": 0, "compresslevel": 3}
    table.to_csv(
        path,
        sep="\t",
        index=False,
        lineterminator="\n",
        float_format="%.10g",
        compression=gzip if str(path).endswith(".gz") else None,
    )


def read_stacked(books: Iterable[str], paths: Iterable[Path | str]) -> pd.DataFrame:
    """A table of each book's, as one with a column `book`."""
    tables = dict(zip(books, map(read_table, paths), strict=True))
    return stacked(tables, "book") if tables else pd.DataFrame()


def read_table(path: Path | str) -> pd.DataFrame:
    """Only an empty cell outside the text columns is missing."""
    text = dict.fromkeys(TEXT_COLUMNS, "str")
    table = pd.read_csv(
        path, sep="\t", dtype=text, keep_default_na=False, na_values=[""], low_memory=False
    )
    for name in text.keys() & set(table):
        table[name] = substituted(table[name].fillna(""), ESCAPED_FORMULA, "")
    return table
