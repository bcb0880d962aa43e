"""One row for each book, with all that a question can ask about."""

from pathlib import Path

import pandas as pd

from wordpaths.io.tables import read_table, rows_of
from wordpaths.stats.sizes import equal_size
from wordpaths.study.measure_names import AT_EQUAL_SIZE, MEASURES, OF_CURVE, OF_WHOLE_BOOK, SUFFIXES
from wordpaths.study.table import averaged_books


def measures_table(
    study: pd.DataFrame, books: pd.DataFrame, curves: pd.DataFrame, laws: pd.DataFrame
) -> pd.DataFrame:
    averaged = averaged_books(books)
    size = equal_size(averaged if len(averaged) else books)
    table = study.drop(columns=["file", "same_text_as"]).set_index("book").assign(nodes=size)
    for measures in (at_size(curves, size), of_words(books), _wide(books, OF_CURVE)):
        table = table.join(measures)
    return table.join(_wide(laws, OF_WHOLE_BOOK)).reset_index()


def at_size(curves: pd.DataFrame, size: int) -> pd.DataFrame:
    """By book. Empty for one that does not reach the size."""
    table = _wide(curves[curves["nodes"] == size], AT_EQUAL_SIZE).reindex(curves["book"].unique())
    return table.assign(effect=table["aspl_words"] - table["aspl"])


def of_words(books: pd.DataFrame) -> pd.DataFrame:
    """`books` has the `tokens` and the `sttr` of each book and mode."""
    marked, words = (rows_of(books, mode=mode).set_index("book") for mode in SUFFIXES)
    marks = marked["tokens"] / words["tokens"] - 1
    return pd.DataFrame({"sttr": words["sttr"], "marks_per_word": marks, "length": words["tokens"]})


def _wide(table: pd.DataFrame, names: dict[str, str]) -> pd.DataFrame:
    columns = {
        name + suffix: rows_of(table, mode=mode).set_index("book")[name]
        for name in names
        for mode, suffix in SUFFIXES.items()
    }
    return pd.DataFrame(columns, dtype=float)


def read_measures(path: Path | str) -> pd.DataFrame:
    """The sheet's columns are text, whatever they look like."""
    columns = set(pd.read_csv(path, sep="\t", nrows=0))
    return read_table(path, columns - {"nodes", *MEASURES})
