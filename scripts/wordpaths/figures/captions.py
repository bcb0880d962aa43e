"""The captions of the paper's figures. They describe only what is drawn, and name what is not."""

import pandas as pd

from wordpaths.analysis.books import averaged_books
from wordpaths.figures.planned import left_out_of, naming, on_intervals, sentences
from wordpaths.figures.tables import Tables
from wordpaths.tables import rows_of

MATRIX = "Originals beside their translations, as in the paper's Figure 12."


def in_no_mean(tables: Tables, books: pd.DataFrame) -> str:
    others = sorted(set(books["book"]) - set(averaged_books(books)["book"]))
    return naming("In no mean, as translated or of unknown language", map(tables.title, others))


def on_fits(lines: pd.DataFrame, asymptotes: pd.Series, notes: pd.Series) -> str:
    return sentences(
        f"The orange line is the model, fitted up to N = {lines['nodes'].max():,.0f}."
        * (not lines.empty),
        "The dash-dotted line is its asymptote 1/α, with the range over three weightings in "
        "brackets. It compares only with fits over the same sizes."
        * bool(asymptotes.notna().any()),
        *(f"{note[0].upper()}{note[1:]}." for note in sorted(set(notes) - {""})),
    )


def group_caption(tables: Tables, group: str, language: str) -> str:
    mean = rows_of(tables.groups, group=group, language=language)
    if mean.empty:
        return "The books of a group whose language is unknown, and which therefore has no mean."
    key = {"kind": "group", "name": group, "language": language}
    fits, short = rows_of(tables.fits, **key), left_out_of(mean)
    is_mean = mean["books"].iloc[0] > 1
    whole = "the mean whole-book L of all the books" if is_mean or short else "the whole book's L"
    drawn = "books and their mean" if is_mean else "books" if short else "one book"
    return sentences(
        f"A group's {drawn}, as in the paper's Figures 4 and 5.",
        f"The black dotted line is {whole}.",
        on_fits(rows_of(tables.fitted_curves, **key), fits["asymptote"], fits["note"]),
        naming("Left out of the black curve, as too short", map(tables.title, short)),
        in_no_mean(tables, rows_of(tables.books, group=group, language=language)),
    )


def means_caption(tables: Tables) -> str:
    short = map(tables.title, left_out_of(tables.groups))
    return sentences(
        "The mean L(N) of every group, as in the paper's Figure 6.",
        naming("Left out, as they end before their group's curve", short),
        in_no_mean(tables, tables.books),
    )


def equal_size_caption(tables: Tables) -> str:
    rows = tables.at_equal_size
    return sentences(
        f"Each group's mean L at {rows['nodes'].iloc[0]:,} nodes, over its books that reach them.",
        on_intervals("Bars", rows),
        naming("Left out, as too short", map(tables.title, left_out_of(rows))),
        in_no_mean(tables, tables.books),
    )


def effect_caption(tables: Tables) -> str:
    rows = tables.effects
    short = left_out_of(rows)
    return sentences(
        "How much longer paths are without punctuation, at equal size: the mean over each "
        "language's books.",
        on_intervals("Bands", rows),
        naming(
            "Open symbols have bars, and leave out each of these books beyond its size",
            (f"{tables.title(book)} ({tables.reaches[book]:,} nodes)" for book in short),
        ),
        in_no_mean(tables, tables.books),
    )


def translation_caption(tables: Tables, original: str) -> str:
    fits = tables.fits_beside(original)
    return sentences(
        "An original and its translations, as in the paper's Figures 7–11. The dotted line is the "
        "whole book's L.",
        on_fits(
            rows_of(tables.fitted_translations, original=original), fits["asymptote"], fits["note"]
        ),
    )
