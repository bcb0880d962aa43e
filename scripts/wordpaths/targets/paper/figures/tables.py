"""The tables that the figures draw."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.plotting.groups import group_styles
from wordpaths.stats.sizes import largest_sizes
from wordpaths.study.books import display_title


@dataclass(frozen=True)
class PaperTables:
    books: pd.DataFrame
    curves: pd.DataFrame
    groups: pd.DataFrame
    fits: pd.DataFrame
    fitted_curves: pd.DataFrame
    translations: pd.DataFrame
    fitted_translations: pd.DataFrame
    intervals: pd.DataFrame
    measures: pd.DataFrame
    questions: pd.DataFrame
    weibull: pd.DataFrame
    hazards: pd.DataFrame
    fluctuations: pd.DataFrame

    @property
    def users_texts(self) -> Iterable[str]:
        cells = (self.measures.select_dtypes(exclude="number"), self.questions["question"])
        return [str(cell) for some in cells for cell in some.to_numpy().flat]

    @cached_property
    def styles(self) -> dict[tuple[str, str], dict[str, Any]]:
        return group_styles(self.books)

    def style_of_language(self, language: str) -> dict[str, Any]:
        """That of its first group."""
        return next(style for (_, code), style in self.styles.items() if code == language)

    @cached_property
    def details(self) -> pd.DataFrame:
        return self.books.drop_duplicates("book").set_index("book")

    @cached_property
    def largest_sizes(self) -> pd.Series:
        return largest_sizes(self.books)

    @property
    def at_equal_size(self) -> pd.DataFrame:
        return rows_of(self.intervals[self.intervals["is_main"]], kind="group")

    @property
    def effects(self) -> pd.DataFrame:
        return rows_of(self.intervals, quantity="effect").dropna(subset="mean")

    def fits_beside(self, original: str) -> pd.DataFrame:
        """Its fits and its translations', all over the same sizes, named as in `fits`."""
        pairs = rows_of(self.translations, original=original)
        sides = (
            pairs.filter(regex=f"^(mode|{side}|aspl_{side}|common_.*_{side})$")
            .rename(columns={side: "name", f"aspl_{side}": "aspl_last"})
            .rename(columns=partial(re.sub, f"^common_|_{side}$", ""))
            for side in ("original", "translation")
        )
        return pd.concat(sides).drop_duplicates(["name", "mode"])

    def curve(self, book: str, mode: str) -> pd.DataFrame:
        return rows_of(self.curves, book=book, mode=mode)

    def title(self, book: str) -> str:
        return display_title(self.details.loc[book])
