"""The tables that gather what was measured in each book."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from wordpaths.paths.curves import aspl, landmarks
from wordpaths.study.table import SIDES, translation_pairs

LEADING = ["book", "mode", "group", "language", "tokens", "nodes", "edges", "aspl", "aspl_max"]
TABLE_1_MARKS = (".", ",", "!", "?")
RATIO_COLUMNS = [*SIDES, "mark", "count_original", "count_translation", "ratio", "ratio_zh_en"]

type MarkCounts = Mapping[str, Mapping[str, int]]  # by book and mark


def books_table(
    books: pd.DataFrame,
    networks: Mapping[tuple[str, str], dict[str, Any]],
    curves: Mapping[tuple[str, str], pd.DataFrame],
) -> pd.DataFrame:
    """Each whole-book network, beside its curve's landmarks and what is known of the book."""
    rows = [
        {"book": book, "mode": mode}
        | {name: network[name] for name in ("tokens", "nodes", "edges", "distance_sum", "sttr")}
        | landmarks(curves[book, mode])
        | {"offsets": curves[book, mode]["offsets"].max()}
        for (book, mode), network in networks.items()
    ]
    table = pd.DataFrame(rows).merge(books.drop(columns=["file", "same_text_as"]), on="book")
    table["aspl"] = aspl(table["distance_sum"], table["nodes"])
    return table[[*LEADING, *table.columns.drop(LEADING)]]


def checks_table(checks: pd.DataFrame) -> pd.DataFrame:
    """A row for each book and mode, from a row for each comparison."""
    growing = checks["network"] == "growing"
    columns = checks[["book", "mode"]].assign(
        networks=growing,
        largest_nodes=checks["nodes"].where(growing, 0),
        book_sources=checks["source"] != "",
    )
    totals = dict.fromkeys(columns.columns[2:], "sum") | {"largest_nodes": "max"}
    return columns.groupby(["book", "mode"], sort=False).agg(totals).reset_index()


def punctuation_table(counts: MarkCounts) -> pd.DataFrame:
    rows = [
        (book, mark, own[mark])
        for book, own in counts.items()
        for mark in sorted(own, key=table_order)
    ]
    return pd.DataFrame(rows, columns=["book", "mark", "count"])


def ratios_table(books: pd.DataFrame, counts: MarkCounts) -> pd.DataFrame:
    """`ratio` is original over translation. `ratio_zh_en` is Chinese over English either way."""
    language, rows = books.set_index("book")["language"], []
    for pair in translation_pairs(books):
        for mark in sorted({mark for book in pair for mark in counts[book]}, key=table_order):
            both = [counts[book].get(mark, 0) for book in pair]
            by_language = dict(zip(map(language.get, pair), both, strict=True))
            zh_en = ratio(by_language.get("zh"), by_language.get("en"))
            rows.append((*pair, mark, *both, ratio(*both), zh_en))
    return pd.DataFrame(rows, columns=RATIO_COLUMNS)


def ratio(above: int | None, below: int | None) -> float:
    return above / below if above is not None and below else float("nan")


def table_order(mark: str) -> tuple[int, str]:
    return (TABLE_1_MARKS.index(mark) if mark in TABLE_1_MARKS else len(TABLE_1_MARKS), mark)
