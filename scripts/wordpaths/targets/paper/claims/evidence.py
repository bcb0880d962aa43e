"""The values of each book that the claims are judged on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.stats.asymptotes import MIN_NODES, WEIGHTINGS
from wordpaths.stats.means import Authors, Estimate, difference_of, mean_of
from wordpaths.stats.sizes import curve_end
from wordpaths.study.authors import authors_of
from wordpaths.study.table import averaged_books, translation_pairs
from wordpaths.targets.paper.comparisons import values_by_size
from wordpaths.text.languages.codes import language_name

LANGUAGES = {code: language_name(code) for code in ("zh", "en")}  # the paper's
MODE_PHRASES = {"tokens": "with marks", "words": "without marks"}
MIN_OFFSETS = 100  # with fewer, chance raises a book's peak
LARGE_NODES = 1000  # below, curves are still falling from their peaks


class Missing(Exception):
    """The study lacks what a claim is about."""


@dataclass(frozen=True)
class Evidence:
    books: pd.DataFrame
    curves: pd.DataFrame
    fits: pd.DataFrame
    laws: pd.DataFrame
    punctuation: pd.DataFrame

    @cached_property
    def authors(self) -> Authors:
        """A translation counts for its original's author, or else for its original."""
        authors = authors_of(self.books)
        for original, translation in translation_pairs(self.books):
            authors[translation] = authors[original] or original
        return authors

    @cached_property
    def by_size(self) -> dict[str, pd.DataFrame]:
        return values_by_size(self.curves)

    def mean(self, values: pd.Series) -> Estimate:
        return mean_of(values, self.authors)

    def difference(
        self, values: pd.Series, first: Iterable[str], second: Iterable[str]
    ) -> Estimate:
        return difference_of(values.reindex(first), values.reindex(second), self.authors)

    def of_books(self, column: str, mode: str) -> pd.Series:
        return rows_of(self.books, mode=mode).set_index("book")[column]

    def of_laws(self, column: str, mode: str) -> pd.Series:
        return rows_of(self.laws, mode=mode).set_index("book")[column]

    def of_fits(self, column: str, mode: str) -> list[pd.Series]:
        """For each of the fit's weights."""
        fits = rows_of(self.fits, kind="book", mode=mode).set_index("name")
        return [fits[column + suffix] for suffix in WEIGHTINGS]

    def asymptotes(self, mode: str) -> list[pd.Series]:
        """From fits over the same sizes."""
        if self.fits["common_nodes"].max() < MIN_NODES:
            raise Missing(f"groups that reach {MIN_NODES:,} nodes, for an asymptote")
        return self.of_fits("common_asymptote", mode)

    def commas(self) -> pd.Series:
        """Empty for a book without any, which has no ratio to another."""
        counts = rows_of(self.punctuation, mark=",").set_index("book")["count"]
        if counts.empty:
            raise Missing("the comma among the marks")
        return counts.reindex(self.books["book"].unique())

    def originals(self, language: str) -> list[str]:
        books = rows_of(averaged_books(self.books), language=language)["book"]
        if books.empty:
            raise Missing(f"original books in {LANGUAGES[language]}")
        return list(books.unique())

    def languages(self) -> dict[str, list[str]]:
        """The original books of those of the paper's two languages that the study has."""
        present = set(averaged_books(self.books)["language"])
        found = {name: self.originals(code) for code, name in LANGUAGES.items() if code in present}
        if not found:
            raise Missing("original books in Chinese or English")
        return found

    def large_size(self, *sets: Iterable[str]) -> int:
        """The largest size that the curves of all these sets of books reach."""
        size = min(curve_end(self.books[self.books["book"].isin(books)]) for books in sets)
        if size < LARGE_NODES:
            raise Missing(f"books that reach {LARGE_NODES:,} nodes")
        return size

    def check_peaks(self, books: Iterable[str]) -> None:
        if self.of_books("offsets", "tokens")[list(books)].median() < MIN_OFFSETS:
            raise Missing(f"{MIN_OFFSETS} offsets a book: longer books, or a shorter stride")

    def peaks(self, books: Iterable[str], mode: str) -> pd.Series:
        self.check_peaks(books)
        return self.of_books("aspl_max", mode)[list(books)]
