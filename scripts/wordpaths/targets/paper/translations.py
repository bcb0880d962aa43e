"""Originals and their translations, side by side."""

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.paths.curves import LANDMARKS
from wordpaths.paths.protocol import shared_sizes
from wordpaths.stats.asymptotes import COMMON, common_fit, fitted_points
from wordpaths.stats.sizes import largest_sizes, without_short
from wordpaths.study.table import SIDES, translation_pairs

FROM_BOOKS = ("language", "tokens", "nodes", "aspl", *LANDMARKS)
COLUMNS = [
    *SIDES,
    "mode",
    "aspl_difference",
    *(f"{name}_{side}" for name in (*FROM_BOOKS, *COMMON) for side in SIDES),
]
LINE_COLUMNS = ["original", "book", "mode", "nodes", "aspl"]


def translation_tables(
    books: pd.DataFrame, curves: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each pair and mode, and the points of the fitted curves.

    An original and all its translations are fitted over the same sizes, in both modes.
    """
    pairs = pd.DataFrame(translation_pairs(books), columns=SIDES)
    by_key, largest = books.set_index(["book", "mode"]), largest_sizes(books)
    rows, lines = [], []
    for original, translations in pairs.groupby("original")["translation"]:
        # A fragment does not shorten the other translations' fits.
        size = shared_sizes(min(largest[original], without_short(largest[translations])[0]))[-1]
        for mode in books["mode"].unique():
            values = {}
            for book in (original, *translations):
                model, fit = common_fit(rows_of(curves, book=book, mode=mode), size)
                values[book] = by_key.loc[(book, mode), list(FROM_BOOKS)].to_dict() | fit
                lines.append(
                    fitted_points(model, size).assign(original=original, book=book, mode=mode)
                )
            for translation in translations:
                row = {"original": original, "translation": translation, "mode": mode}
                for side in SIDES:
                    row |= {f"{name}_{side}": value for name, value in values[row[side]].items()}
                rows.append(row)
    table = pd.DataFrame(rows, columns=COLUMNS)
    table["aspl_difference"] = table["aspl_translation"] - table["aspl_original"]
    return table, pd.concat(lines)[LINE_COLUMNS] if lines else pd.DataFrame(columns=LINE_COLUMNS)
