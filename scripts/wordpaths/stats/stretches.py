"""Compares parts of one book. What varies there is one stretch of its text from the next."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from wordpaths.paths.curves import aspl
from wordpaths.stats.means import difference_of
from wordpaths.study.books import whole_of
from wordpaths.text.marks import MODES

COLUMNS = [
    *("book", "first", "second", "mode", "nodes", "aspl_first", "aspl_second", "difference"),
    *("low", "high", "p", "stretches_first", "stretches_second", "note"),
]
SIZES = (1000, 316, 100)  # the first that gives both parts enough stretches
ENOUGH = 4
# Neighbouring stretches are alike, so the units are at most so many runs of them.
MOST_RUNS = 6

type Offsets = Mapping[tuple[str, str], pd.DataFrame]  # by book and mode


def within_text(offsets: pd.DataFrame, size: int, length: int) -> pd.DataFrame:
    """The networks of this size that do not run over the text's end and into its start."""
    return offsets[(offsets["nodes"] == size) & (offsets["offset"] + offsets["tokens"] <= length)]


def stretches_of(networks: pd.DataFrame) -> np.ndarray:
    """L of networks of one size whose stretches of text do not overlap."""
    values, end = [], 0
    for offset, tokens, total, nodes in networks[
        ["offset", "tokens", "distance_sum", "nodes"]
    ].to_numpy():
        if offset >= end:
            values.append(aspl(total, nodes))
            end = offset + tokens
    return np.array(values)


def difference_between(first: np.ndarray, second: np.ndarray) -> dict[str, float | str]:
    sides = [
        pd.Series({f"{side} {n}": run.mean() for n, run in enumerate(_runs(values))}, dtype=float)
        for side, values in enumerate((first, second))
    ]
    cells = difference_of(
        sides[0], sides[1], dict.fromkeys([*sides[0].index, *sides[1].index], "")
    ).cells()
    note = "no interval: a part has fewer than two stretches" if cells["note"] else ""
    row = {name: cells[name] for name in ("low", "high", "p")}
    row |= {"aspl_first": sides[0].mean(), "aspl_second": sides[1].mean()}
    row |= {"stretches_first": len(first), "stretches_second": len(second)}
    return row | {"difference": cells["value"], "note": note}


def _runs(values: np.ndarray) -> list[np.ndarray]:
    return np.array_split(values, min(len(values), MOST_RUNS)) if len(values) else []


def parts_table(offsets: Offsets, books: pd.DataFrame) -> pd.DataFrame:
    """A row for every two parts of a book, and mode."""
    lengths = books.set_index(["book", "mode"])["tokens"]
    stretches = {
        (*key, size): stretches_of(within_text(table, size, lengths[key]))
        for key, table in offsets.items()
        for size in SIZES
    }
    rows = []
    for pair in combinations(dict.fromkeys(book for book, _ in offsets), 2):
        if whole_of(pair[0]) != whole_of(pair[1]):
            continue
        fewest = {
            size: min(len(stretches[b, m, size]) for b in pair for m in MODES) for size in SIZES
        }
        size = next((size for size in SIZES if fewest[size] >= ENOUGH), SIZES[-1])
        for mode in MODES:
            row = {"book": whole_of(pair[0]), "first": pair[0], "second": pair[1], "mode": mode}
            found = difference_between(*(stretches[book, mode, size] for book in pair))
            rows.append(row | {"nodes": size} | found)
    return pd.DataFrame(rows, columns=COLUMNS)
