"""A user's question, and the books on a time axis."""

from math import ceil

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from wordpaths.io.tables import rows_of
from wordpaths.plotting.groups import group_name
from wordpaths.plotting.style import MODE_NAMES, WIDTH_INCHES, label, one_line, set_title
from wordpaths.stats.formulas import categories_of, parse_question
from wordpaths.stats.questions import values_of
from wordpaths.study.measure_names import MEASURES, SUFFIXES
from wordpaths.study.table import averaged_books
from wordpaths.targets.paper.figures.tables import PaperTables

IN_A_ROW = 3
LEGEND_COLUMNS = 4


def question_figure(tables: PaperTables, text: str) -> Figure:
    question, terms = (
        parse_question(text, tables.measures),
        rows_of(tables.questions, question=text),
    )
    values = values_of(question, tables.measures).dropna()
    outcome, variables = values[question.outcome.name], question.variables
    name = MEASURES.get(str(outcome.name), str(outcome.name))
    rows = ceil(len(variables) / IN_A_ROW)
    heights = [2.3] * rows + [0.8 + 0.17 * len(terms)]
    figure = Figure((WIDTH_INCHES, sum(heights) + 0.4), layout="constrained")
    *upper, lower = figure.subfigures(rows + 1, height_ratios=heights, squeeze=False).flat
    for row, part in enumerate(upper):
        some = variables[row * IN_A_ROW :][:IN_A_ROW]
        panels = part.subplots(1, len(some), sharey=True, squeeze=False)[0]
        panels[0].set_ylabel(label(name, 34))
        for axes, variable in zip(panels, some, strict=True):
            draw_books(axes, tables, values[variable.name], outcome)
            axes.set_xlabel(label(variable.name, 30))
            set_title(axes, "")
    draw_terms(axes := lower.subplots(), terms)
    axes.set_xlabel(label(f"change in {name}, over the term's range" if variables else name, 90))
    set_title(axes, label(text, 80))
    name_groups(figure, tables, outcome.index)
    return figure


def draw_books(axes: Axes, tables: PaperTables, x: pd.Series, y: pd.Series) -> None:
    if pd.api.types.is_numeric_dtype(x):
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=x.name == "year", steps=[1, 2, 5, 10]))
    else:
        names = categories_of(x)
        is_crowded = sum(map(len, names)) > 24
        labels = [one_line(name, 16) for name in names]
        axes.set_xticks(
            range(len(names)), labels, rotation=90 * is_crowded, size=6 + (len(names) < 16)
        )
        axes.set_xlim(-0.6, len(names) - 0.4)
        x = x.map(names.index) + np.random.default_rng(0).uniform(-0.22, 0.22, len(x))
    for key, books in tables.details.loc[y.index].groupby(["group", "language"]):
        axes.plot(x[books.index], y[books.index], ls="", ms=2.8, mew=0, **tables.styles[key])


def draw_terms(axes: Axes, terms: pd.DataFrame) -> None:
    places = np.arange(len(terms))
    kinds = [
        ("", -0.14, "black", "as asked"),
        ("_sttr", 0.14, "white", "at equal richness of vocabulary"),
    ]
    for suffix, shift, fill, name in kinds:
        if terms[f"estimate{suffix}"].notna().any():
            value, low, high = (
                terms[one + suffix] * terms["span"] for one in ("estimate", "low", "high")
            )
            axes.hlines(places + shift, low, high, color="black", lw=0.7)
            axes.plot(value, places + shift, "o", c="black", mfc=fill, ms=3.2, mew=0.6, label=name)
    axes.axvline(0, color="0.5", lw=0.5)
    axes.set_yticks(
        places,
        [one_line(term.replace("[T.", " = ").replace("]", ""), 40) for term in terms["term"]],
    )
    axes.set_ylim(len(terms) - 0.5, -0.5)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), handletextpad=0)


def name_groups(figure: Figure, tables: PaperTables, books: pd.Index) -> None:
    drawn = set(map(tuple, tables.details.loc[books, ["group", "language"]].to_numpy()))
    keys = [key for key in tables.styles if key in drawn]
    if 1 < len(keys) <= 6 * LEGEND_COLUMNS:
        handles = [Line2D([], [], ls="", ms=3.5, mew=0, **tables.styles[key]) for key in keys]
        names = [one_line(group_name(*key), 22) for key in keys]
        figure.legend(
            handles, names, loc="outside lower center", ncols=LEGEND_COLUMNS, handletextpad=0
        )


def dated_books(tables: PaperTables) -> pd.DataFrame:
    books = averaged_books(tables.measures).set_index("book")
    return books.assign(year=pd.to_numeric(books["year"], "coerce")).dropna(
        subset=["year", "effect"]
    )


def years_figure(tables: PaperTables) -> Figure:
    books = dated_books(tables)
    figure = Figure((WIDTH_INCHES, 3), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, (mode, suffix) in zip(panels, SUFFIXES.items(), strict=True):
        draw_books(axes, tables, books["year"], books[f"aspl{suffix}"])
        axes.set_xlabel("year")
        set_title(axes, MODE_NAMES[mode])
    panels[0].set_ylabel(f"$L$ at $N$ = {books['nodes'].iloc[0]:,}")
    name_groups(figure, tables, books.index)
    return figure
