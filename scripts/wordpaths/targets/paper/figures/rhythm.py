"""The laws of the intervals between marks."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import ROW_INCHES, WIDTH_INCHES, one_line, set_title
from wordpaths.stats.sizes import SHARE_REACHING
from wordpaths.study.table import averaged_books, originals, translation_pairs
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name

SERIES = {"all": "between any two marks", "sentence": "between ends of sentences"}
MOST_WITH_BARS = 60
LONGEST = {"all": 25, "sentence": 60}  # words, which few intervals exceed


def plane_figure(tables: PaperTables) -> Figure:
    figure = Figure((WIDTH_INCHES, 3.6), layout="constrained")
    own, pairs = originals(tables.books)["book"], translation_pairs(tables.books)
    for axes, marks in zip(figure.subplots(1, 2), SERIES, strict=True):
        laws = rows_of(tables.weibull, marks=marks).dropna(subset="p").set_index("book")
        for rows, style in by_language(tables, laws):
            for is_original, some in rows.groupby(rows.index.isin(own)):
                fill = style["color"] if is_original else "white"
                axes.plot(some["p"], some["beta"], ls="", ms=3.2, mew=0.6, mfc=fill, **style)
        for pair in (pair for pair in pairs if set(pair) <= set(laws.index)):
            start, end = (tuple(laws.loc[book, ["p", "beta"]]) for book in pair)
            axes.annotate("", end, start, arrowprops={"arrowstyle": "->", "lw": 0.7})
        axes.set(xlim=axes.get_xlim(), ylim=axes.get_ylim())  # one wide bar must not set the scale
        for rows, style in by_language(tables, laws) if len(laws) <= MOST_WITH_BARS else ():
            bars = {"color": style["color"], "lw": 0.5, "alpha": 0.4, "zorder": 1}
            axes.hlines(rows["beta"], rows["p_low"], rows["p_high"], **bars)
            axes.vlines(rows["p"], rows["beta_low"], rows["beta_high"], **bars)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.set(xlabel="$p$", ylabel=r"$\beta$")
        set_title(axes, SERIES[marks])
    name_languages(figure, tables)
    return figure


def hazard_figure(tables: PaperTables) -> Figure:
    figure = Figure((WIDTH_INCHES, ROW_INCHES + 0.4), layout="constrained")
    for axes, marks in zip(figure.subplots(1, 2), SERIES, strict=True):
        hazards = rows_of(tables.hazards, marks=marks).set_index("book")
        hazards = hazards[hazards.index.isin(averaged_books(tables.books)["book"])]
        for rows, style in by_language(tables, hazards[hazards["words"] <= LONGEST[marks]]):
            # As for L, the same books all along: the three quarters that reach furthest.
            longest = rows.groupby("book")["words"].max()
            end = longest.quantile(1 - SHARE_REACHING, interpolation="lower")
            kept = rows[rows.index.isin(longest.index[longest >= end]) & (rows["words"] <= end)]
            means = kept.groupby("words")[["hazard", "fitted"]].mean()
            axes.plot(means["hazard"], ls="", ms=2.5, mew=0, **style)
            axes.plot(means["fitted"], color=style["color"], lw=0.8)
        axes.set(xlabel="words since the last mark", ylabel="chance of a mark", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        set_title(axes, SERIES[marks])
    name_languages(figure, tables)
    return figure


def fluctuation_figure(tables: PaperTables) -> Figure:
    figure = Figure((WIDTH_INCHES, ROW_INCHES + 0.6), layout="constrained")
    for axes, marks in zip(figure.subplots(1, 2, sharex=True, sharey=True), SERIES, strict=True):
        series = rows_of(tables.fluctuations, marks=marks).set_index("book")
        axes.plot(series["hurst_shuffled"], series["width_shuffled"], "+", c="0.55", ms=3, mew=0.5)
        draw_points(axes, tables, series, "hurst", "width")
        axes.set(xlabel="Hurst exponent $H$", ylabel=r"multifractal width $\Delta\alpha$")
        set_title(axes, SERIES[marks])
    shuffled = Line2D([], [], ls="", marker="+", color="0.55", ms=3, label="shuffled")
    name_languages(figure, tables, shuffled)
    return figure


def explanation_figure(tables: PaperTables) -> Figure:
    figure = Figure((WIDTH_INCHES, ROW_INCHES + 0.2), layout="constrained")
    books = averaged_books(tables.measures).set_index("book")
    causes = {
        "marks_per_word": ("density", "marks per word"),
        "weibull_beta": ("regularity", r"Weibull's $\beta$"),
        "sttr": ("richness of vocabulary", "type-token ratio"),
    }
    panels = figure.subplots(1, 3, sharey=True)
    for axes, (column, (title, name)) in zip(panels, causes.items(), strict=True):
        draw_points(axes, tables, books, column, "effect")
        axes.set_xlabel(name)
        set_title(axes, title)
    panels[0].set_ylabel(f"rise in $L$ without marks, $N$ = {books['nodes'].iloc[0]:,}")
    name_languages(figure, tables)
    return figure


def draw_points(axes: Axes, tables: PaperTables, books: pd.DataFrame, x: str, y: str) -> None:
    for rows, style in by_language(tables, books):
        axes.plot(rows[x], rows[y], ls="", ms=3, mew=0, **style)


def language_styles(tables: PaperTables) -> dict[str, dict[str, Any]]:
    return {code: tables.style_of_language(code) for code in np.unique(tables.books["language"])}


def by_language(
    tables: PaperTables, rows: pd.DataFrame
) -> Iterator[tuple[pd.DataFrame, dict[str, Any]]]:
    """`rows` are indexed by book."""
    styles = language_styles(tables)
    for code, own in rows.groupby(rows.index.map(tables.details["language"])):
        yield own, styles[str(code)]


def name_languages(figure: Figure, tables: PaperTables, *more: Line2D) -> None:
    keys = [
        Line2D([], [], ls="", ms=3.5, mew=0, label=one_line(language_name(code), 16), **style)
        for code, style in language_styles(tables).items()
    ]
    figure.legend(handles=[*keys, *more], loc="outside lower center", ncols=7, handletextpad=0)
