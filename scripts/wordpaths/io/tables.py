"""The one reader and writer of result tables."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

# An optimiser's last digits depend on the CPU, and tables must not.
FITTED_DECIMALS = 4
# A spreadsheet would run such a cell as a formula, unless an apostrophe leads it.
FORMULA = re.compile(r"^(?='*[=+\-@].)", re.DOTALL)
ESCAPED_FORMULA = re.compile(r"^'(?='*[=+\-@].)", re.DOTALL)

type Tables = Mapping[str, pd.DataFrame]


def rows_of(table: pd.DataFrame, **values: str) -> pd.DataFrame:
    """The rows that have these values in these columns."""
    for name, value in values.items():
        table = table[table[name] == value]
    return table


def stacked(tables: Mapping[Any, pd.DataFrame], *key: str) -> pd.DataFrame:
    """One long table, with these leading columns for each part's key."""
    return pd.concat(tables, names=[*key, None]).reset_index(list(key))


def stack_each(sets: Mapping[str, Tables], column: str) -> dict[str, pd.DataFrame]:
    """One table for each name in the sets, with the set's key in a new first column."""
    names = next(iter(sets.values()))
    return {name: stacked({key: sets[key][name] for key in sets}, column) for name in names}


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


def write_tables(tables: Tables, paths: Any) -> None:
    """Each to the path of its name."""
    for name, table in tables.items():
        write_table(table, paths[name])


def read_table(path: Path | str, text: Collection[str] = ()) -> pd.DataFrame:
    """The columns in `text` are never numbers and never missing: a book can be called 1984, and
    `nan` is a word. In the others, only an empty cell is missing.
    """
    types = dict.fromkeys(text, "str")
    table = pd.read_csv(
        path, sep="\t", dtype=types, keep_default_na=False, na_values=[""], low_memory=False
    )
    for name in types.keys() & set(table):
        table[name] = substituted(table[name].fillna(""), ESCAPED_FORMULA, "")
    return table


def read_tables(paths: Any, text: Collection[str]) -> dict[str, pd.DataFrame]:
    """By the names that their paths have."""
    return {name: read_table(path, text) for name, path in paths.items()}


def read_stacked(books: Iterable[str], paths: Iterable[str], text: Collection[str]) -> pd.DataFrame:
    """A table of each book's, as one with a column `book`."""
    tables = {book: read_table(path, text) for book, path in zip(books, paths, strict=True)}
    return stacked(tables, "book") if tables else pd.DataFrame()
