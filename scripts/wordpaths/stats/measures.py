"""One row for each book, with all that a question can ask about."""

from pathlib import Path

import pandas as pd

from wordpaths.io.tables import read_table, rows_of
from wordpaths.stats.sizes import study_size
from wordpaths.study.measure_names import (
    AT_EQUAL_SIZE,
    EFFECTS,
    MEASURES,
    OF_CURVE,
    OF_GROWTH,
    OF_WHOLE_BOOK,
    SUFFIXES,
)


def measures_table(
    study: pd.DataFrame, books: pd.DataFrame, curves: pd.DataFrame, laws: pd.DataFrame
) -> pd.DataFrame:
    size = study_size(books)
    table = study.drop(columns=["file", "same_text_as"]).set_index("book").assign(nodes=size)
    for measures in (at_size(curves, size), of_words(books), _wide(books, OF_CURVE)):
        table = table.join(measures)
    return table.join(_wide(laws, OF_WHOLE_BOOK)).reset_index()


def with_growth(curves: pd.DataFrame, growth: pd.DataFrame) -> pd.DataFrame:
    """The curves, with a column for each measure of the books' `growth.tsv`."""
    keys = ["book", "mode", "nodes"]
    return curves.join(growth.pivot(index=keys, columns="measure", values="mean"), keys)


def at_size(curves: pd.DataFrame, size: int) -> pd.DataFrame:
    """By book. Empty for one that does not reach the size."""
    names = {name: one for name, one in (AT_EQUAL_SIZE | OF_GROWTH).items() if name in curves}
    table = _wide(curves[curves["nodes"] == size], names).reindex(curves["book"].unique())
    measured = {effect: name for effect, name in EFFECTS.items() if name in names}
    return table.assign(**{e: table[f"{name}_words"] - table[name] for e, name in measured.items()})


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
