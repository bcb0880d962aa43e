"""A study's headline comparisons, at equal size."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordpaths.stats.means import estimate, held_fixed
from wordpaths.stats.regression import Term
from wordpaths.study.authors import authors_of
from wordpaths.study.measure_names import MEASURES
from wordpaths.study.table import averaged_books
from wordpaths.text.languages.codes import language_name

COLUMNS = [
    *("finding", "estimate", "low", "high", "p", "books", "authors", "estimate_sttr", "low_sttr"),
    *("high_sttr", "remains", "quantity", "first", "second", "nodes", "df", "unit", "left_out"),
    "note",
]
MOST_IN_PAIRS = 3  # more are each compared with one: English, or the one with the most books


class Headline(NamedTuple):
    """A mean over one set of books, or the difference between two."""

    quantity: str
    sides: dict[str, list[str]]  # the books, by the set's name

    @property
    def name(self) -> str:
        return f"{' minus '.join(self.sides)}: {MEASURES[self.quantity]}"


def headlines_of(measures: pd.DataFrame) -> Iterator[Headline]:
    books = averaged_books(measures)
    names = books["language"].map(language_name)
    languages = {str(name): rows["book"].tolist() for name, rows in books.groupby(names)}
    yield from (Headline("effect", {name: some}) for name, some in languages.items())
    quantities = ["effect", "aspl", "aspl_words"][: 1 if len(languages) > MOST_IN_PAIRS else 3]
    yield from (Headline(one, pair) for pair in _pairs(languages) for one in quantities)
    for language, own in books.groupby(names):
        suffix = f" ({language})" * (len(languages) > 1)
        groups = {f"{name}{suffix}": rows["book"].tolist() for name, rows in own.groupby("group")}
        yield from (
            Headline(one, pair) for pair in _pairs(groups) for one in ("aspl", "aspl_words")
        )


def _pairs(sets: dict[str, list[str]]) -> list[dict[str, list[str]]]:
    """One book gives no interval, so its set is left to the tables."""
    sets = {name: books for name, books in sets.items() if len(books) > 1}
    names = sorted(sets, key=lambda name: name == "English")
    pairs = list(combinations(names, 2))
    if len(sets) > MOST_IN_PAIRS:
        base = max(names, key=lambda name: (name == "English", len(sets[name])))
        pairs = [(name, base) for name in names if name != base]
    return [{name: sets[name] for name in pair} for pair in pairs]


def findings_table(headlines: list[Headline], measures: pd.DataFrame) -> pd.DataFrame:
    books, authors, rows = measures.set_index("book"), authors_of(measures), []
    for headline in headlines:
        sides = [books[headline.quantity].reindex(some) for some in headline.sides.values()]
        found, fixed = estimate(sides, authors), Term(np.nan)
        kept = pd.concat(sides).dropna().index
        if len(sides) == 2 and len(kept) > 3 and books["sttr"][kept].notna().all():
            fixed = estimate(sides, authors, books["sttr"]).term
        names = dict(zip(("first", "second"), (*headline.sides, ""), strict=False))
        row = {"finding": headline.name, "quantity": headline.quantity, **names}
        rows.append(row | found.cells() | held_fixed(found.term, fixed))
    table = pd.DataFrame(rows).rename(columns={"value": "estimate"}).reindex(columns=COLUMNS)
    return table.assign(nodes=measures["nodes"].iloc[0])
