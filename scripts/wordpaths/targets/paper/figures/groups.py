"""The paper's Figures 4 to 6: groups of books."""

from math import ceil
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import counted, left_out_of
from wordpaths.plotting.style import (
    COLOURS,
    MARKERS,
    MODE_NAMES,
    curve_panels,
    label,
    leave_room_for_legends,
    one_line,
    set_title,
)
from wordpaths.study.books import PART
from wordpaths.study.table import originals
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name

MOST_NAMED, EXTREMES = 2 * len(MARKERS), 3
FIT_COLOUR = COLOURS[1]
WHOLE_BOOK = r"$L(N_\mathrm{tot})$"


def group_figure(tables: PaperTables, group: str, language: str) -> Figure:
    """The group's books, their mean and its fit, in both modes."""
    figure, panels = curve_panels(1, extra_inches=0.2)
    books = originals(rows_of(tables.books, group=group, language=language))["book"].unique()
    named, handles = books_to_name(tables, list(books)), {}
    means = rows_of(tables.groups, group=group, language=language)
    short = left_out_of(means)
    kept = [book for book in books if book not in short]
    # The mean of one book is that book, and is drawn as such.
    is_alone = len(kept) == 1 and len(means) > 0
    for axes, mode in zip(panels[0], MODE_NAMES, strict=True):
        set_title(axes, f"{label(group, 24)}, {language_name(language)}, {MODE_NAMES[mode]}")
        for book in books:
            curve, line = tables.curve(book, mode), ":" if book in short else "--"
            style = book_style(named.index(book)) if book in named else {"c": "0.75"}
            (handles[book],) = axes.plot(curve["nodes"], curve["aspl"], ls=line, lw=0.6, **style)
        if len(mean := rows_of(means, mode=mode)):
            name = "1 book" if is_alone else "mean"
            axes.plot(mean["nodes"], mean["aspl"], color="black", label=name, zorder=3)
            last = r"$\langle L(N_\mathrm{tot})\rangle$" if len(books) > 1 else WHOLE_BOOK
            key = {"kind": "group", "name": group, "language": language, "mode": mode}
            fit, line = rows_of(tables.fits, **key).iloc[0], rows_of(tables.fitted_curves, **key)
            draw_fit(axes, fit, line, last)
    if len(books) > 1:
        names = [short_title(tables, book) + " (too short)" * (book in short) for book in named]
        figure.legend([handles[book] for book in named], names, loc="outside lower center", ncols=3)
        figure.set_figheight(figure.get_figheight() + 0.14 * ceil(len(named) / 3))
    leave_room_for_legends(figure)
    return figure


def books_to_name(tables: PaperTables, books: list[str]) -> list[str]:
    """From the highest peak without marks to the lowest. Of many, those at either end."""
    peaks = rows_of(tables.books, mode="words").set_index("book")["aspl_max"][books]
    ranked = peaks.sort_values(ascending=False, kind="stable").index.tolist()
    return ranked if len(ranked) <= MOST_NAMED else ranked[:EXTREMES] + ranked[-EXTREMES:]


def short_title(tables: PaperTables, book: str) -> str:
    """A part keeps its name, which is all that tells it from the others."""
    title, bracket, part = tables.title(book).rpartition(" (")
    return (
        one_line(title, 22) + bracket + label(part)
        if PART in book
        else one_line(tables.title(book), 32)
    )


def book_style(index: int) -> dict[str, Any]:
    """In grey, since colours stand for groups."""
    marker, is_open = MARKERS[index % len(MARKERS)], index >= len(MARKERS)
    style = {"c": "0.45", "marker": marker, "ms": 2.8, "mew": 0.5, "markevery": (9 + index % 5, 5)}
    return style | {"mfc": "white"} if is_open else style


def means_figure(tables: PaperTables) -> Figure:
    """All groups' mean curves, overlaid."""
    means = tables.groups.groupby(["group", "language"])
    figure, panels = curve_panels(1, extra_inches=0.3 + 0.15 * (len(means) // 2))
    handles = {}
    for axes, mode in zip(panels[0], MODE_NAMES, strict=True):
        set_title(axes, MODE_NAMES[mode])
        for key, rows in means:
            mean, style = rows_of(rows, mode=mode), tables.styles[key]
            (handles[key],) = axes.plot(mean["nodes"], mean["aspl"], ms=2.5, markevery=3, **style)
    panels[0, 0].set_ylabel(r"mean path length $\langle L(N)\rangle$")
    names = [
        f"{label(group, 24)} ({language_name(language)}, {books_averaged(rows)})"
        for (group, language), rows in means
    ]
    columns = 2 if len(names) == 4 or max(map(len, names)) > 38 else 3
    figure.legend(list(handles.values()), names, loc="outside lower center", ncols=columns)
    return figure


def books_averaged(mean: pd.DataFrame) -> str:
    kept, short = mean["books"].iloc[0], len(left_out_of(mean))
    return f"{kept} of {kept + short} books" if short else counted(kept, "book")


def draw_fit(axes: Axes, fit: pd.Series, line: pd.DataFrame, last: str) -> None:
    """`last` is the symbol for the last value, which is a level: groups end at several sizes."""
    if len(line):
        text = rf"fit, $N$ ≤ {fit['nodes']:,}"
        axes.plot(line["nodes"], line["aspl"], color=FIT_COLOUR, label=text, zorder=4)
    axes.axhline(
        fit["aspl_last"],
        color="black",
        ls=":",
        lw=0.9,
        zorder=2.5,
        label=f"{last} = {fit['aspl_last']:.2f}",
    )
    if pd.isna(fit["asymptote"]):
        text = r"$1/\alpha$ withheld" if len(line) else "too short to fit"
        axes.plot([], [], " ", label=text)
    else:
        low, high = fit["asymptote_low"], fit["asymptote_high"]
        text = rf"$1/\alpha$ = {fit['asymptote']:.2f} ({low:.2f}–{high:.2f})"
        axes.axhline(fit["asymptote"], color=FIT_COLOUR, ls="-.", lw=0.7, label=text)
    axes.legend(loc="upper right")
