"""Which figures of curves a study has. A caption says what is drawn, and names what is not."""

from collections.abc import Callable
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import left_out_of, naming, on_intervals, sentences
from wordpaths.plotting.style import Planned
from wordpaths.study.books import book_id
from wordpaths.study.table import averaged_books, originals
from wordpaths.targets.paper.figures.comparisons import effect_figure, equal_size_figure
from wordpaths.targets.paper.figures.groups import EXTREMES, MOST_NAMED, group_figure, means_figure
from wordpaths.targets.paper.figures.questions import dated_books, question_figure, years_figure
from wordpaths.targets.paper.figures.rhythm import (
    MOST_WITH_BARS,
    explanation_figure,
    fluctuation_figure,
    hazard_figure,
    plane_figure,
)
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.targets.paper.figures.translations import matrix_figure, translation_figure


def planned_figures(tables: PaperTables) -> dict[str, Planned]:
    """By their files' names, in the report's order."""
    figures: dict[str, Planned] = {}

    def plan(name: str, draw: Callable[..., Figure], caption: Callable[..., str], *of: str) -> None:
        while name.casefold() in map(str.casefold, figures):  # two names can have one safe form
            name += "_"
        figures[name] = Planned(partial(draw, tables, *of), caption(tables, *of))

    answered = tables.questions.dropna(subset="estimate")["question"].unique()
    for number, question in enumerate(tables.questions["question"].unique(), 1):
        if question in answered:
            plan(f"question-{number}", question_figure, question_caption, question)
    if len(tables.groups):
        plan("equal-size", equal_size_figure, equal_size_caption)
        plan("punctuation-effect", effect_figure, effect_caption)
        plan("group-means", means_figure, means_caption)
    if dated_books(tables)["year"].nunique() > 2:
        plan("years", years_figure, years_caption)
    for (group, language), _ in originals(tables.books).groupby(["group", "language"]):
        name = f"group-{book_id(group)}-{book_id(language)}"
        plan(name, group_figure, group_caption, group, language)
    if len(tables.translations):
        caption = "Originals beside their translations, as in the paper's Figure 12."
        plan("translation-matrix", matrix_figure, lambda _: caption)
    for original in tables.translations["original"].unique():
        plan(f"translations-of-{original}", translation_figure, translation_caption, original)
    return figures | rhythm_figures(tables)


def rhythm_figures(tables: PaperTables) -> dict[str, Planned]:
    own = averaged_books(tables.measures)
    has_bars = rows_of(tables.weibull, marks="all")["p"].count() <= MOST_WITH_BARS
    plans = {
        "weibull": (
            tables.weibull["p"].count(),
            plane_figure,
            "The discrete Weibull law of the number of words between marks, for each book. p is "
            "the chance of a mark after one word, and above β = 1 it grows with each word."
            + " Bars are 95% intervals." * bool(has_bars)
            + " Arrows lead from an original to its translation, which has an open symbol."
            * bool(len(tables.translations)),
        ),
        "hazards": (
            own["weibull_p"].count(),
            hazard_figure,
            "The hazard function: the chance of a mark after so many words without one. Points are "
            "means over the three quarters of each language's originals that reach furthest, and "
            "lines the means of their fitted laws.",
        ),
        "fluctuations": (
            tables.fluctuations["hurst"].count(),
            fluctuation_figure,
            "Detrended fluctuation analysis of each book's intervals, and of the same shuffled.",
        ),
        "effect-explained": (
            len(own.dropna(subset=["effect", "weibull_beta"])) > 2,
            explanation_figure,
            "The marks' effect on L in each original, against three things that may explain it.",
        ),
    }
    return {
        f"marks-{name}": Planned(partial(draw, tables), caption)
        for name, (applies, draw, caption) in plans.items()
        if applies
    }


def question_caption(tables: PaperTables, question: str) -> str:
    rows = rows_of(tables.questions, question=question)
    return sentences(
        f"{question}, at {rows['nodes'].iloc[0]:,} nodes. Points are books, as they were measured.",
        "The last panel has each term's effect over its whole range, with the other terms fixed.",
        on_intervals("Bars", rows),
        naming(
            "Left out, as too short or with an empty cell", map(tables.title, left_out_of(rows))
        ),
    )


def years_caption(tables: PaperTables) -> str:
    size = tables.measures["nodes"].iloc[0]
    return f"Each book's L at {size:,} nodes by its year, for the originals that have one."


def in_no_mean(tables: PaperTables, books: pd.DataFrame) -> str:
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


def group_caption(tables: PaperTables, group: str, language: str) -> str:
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
        f"Named are the {EXTREMES} books with the highest peaks and the {EXTREMES} with the lowest."
        * (rows_of(tables.books, group=group, language=language)["book"].nunique() > MOST_NAMED),
        f"The black dotted line is {whole}.",
        on_fits(rows_of(tables.fitted_curves, **key), fits["asymptote"], fits["note"]),
        naming("Left out of the black curve, as too short", map(tables.title, short)),
        in_no_mean(tables, rows_of(tables.books, group=group, language=language)),
    )


def means_caption(tables: PaperTables) -> str:
    short = map(tables.title, left_out_of(tables.groups))
    return sentences(
        "The mean L(N) of every group, as in the paper's Figure 6.",
        naming("Left out, as they end before their group's curve", short),
        in_no_mean(tables, tables.books),
    )


def equal_size_caption(tables: PaperTables) -> str:
    rows = tables.at_equal_size
    return sentences(
        f"Each group's mean L at {rows['nodes'].iloc[0]:,} nodes, over its books that reach them.",
        on_intervals("Bars", rows),
        naming("Left out, as too short", map(tables.title, left_out_of(rows))),
        in_no_mean(tables, tables.books),
    )


def effect_caption(tables: PaperTables) -> str:
    rows = tables.effects
    short = left_out_of(rows)
    return sentences(
        "How much longer paths are without punctuation, at equal size: the mean over each "
        "language's books.",
        on_intervals("Bands", rows),
        naming(
            "Open symbols have bars, and leave out each of these books beyond its size",
            (f"{tables.title(book)} ({tables.largest_sizes[book]:,} nodes)" for book in short),
        ),
        in_no_mean(tables, tables.books),
    )


def translation_caption(tables: PaperTables, original: str) -> str:
    fits = tables.fits_beside(original)
    return sentences(
        "An original and its translations, as in the paper's Figures 7–11. The dotted line is the "
        "whole book's L.",
        on_fits(
            rows_of(tables.fitted_translations, original=original), fits["asymptote"], fits["note"]
        ),
    )
