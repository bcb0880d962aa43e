"""The paper's Figures 4 to 6: groups of books."""

from itertools import cycle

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
    name_left_out,
    set_title,
)
from wordpaths.study.table import originals
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name

FIT_COLOUR = COLOURS[1]
WHOLE_BOOK = r"$L(N_\mathrm{tot})$"


def group_figure(tables: PaperTables, group: str, language: str) -> Figure:
    """The group's books, their mean and its fit, in both modes."""
    figure, panels = curve_panels(1, extra_inches=0.2)
    books = originals(rows_of(tables.books, group=group, language=language))["book"].unique()
    means = rows_of(tables.groups, group=group, language=language)
    short = left_out_of(means)
    kept = [book for book in books if book not in short]
    # The mean of one book is that book, and is drawn as such.
    is_alone = len(kept) == 1 and len(means) > 0
    for axes, mode in zip(panels[0], MODE_NAMES, strict=True):
        set_title(axes, f"{label(group, 24)}, {language_name(language)}, {MODE_NAMES[mode]}")
        for some, style, text in (
            (kept, "--", None if is_alone else counted(len(kept), "book")),
            (short, ":", f"{len(short)} left out"),
        ):
            for index, book in enumerate(some):
                curve = tables.curve(book, mode)
                name = None if index else text
                axes.plot(curve["nodes"], curve["aspl"], style, c="0.55", lw=0.6, label=name)
        if len(mean := rows_of(means, mode=mode)):
            name = "1 book" if is_alone else "mean"
            axes.plot(mean["nodes"], mean["aspl"], color="black", label=name, zorder=3)
            last = r"$\langle L(N_\mathrm{tot})\rangle$" if len(books) > 1 else WHOLE_BOOK
            key = {"kind": "group", "name": group, "language": language, "mode": mode}
            fit, line = rows_of(tables.fits, **key).iloc[0], rows_of(tables.fitted_curves, **key)
            draw_fit(axes, fit, line, last)
    name_left_out(figure, "Left out of the mean, as too short", list(map(tables.title, short)))
    leave_room_for_legends(figure)
    return figure


def means_figure(tables: PaperTables) -> Figure:
    """All groups' mean curves, overlaid."""
    means = tables.groups.groupby(["group", "language"])
    figure, panels = curve_panels(1, extra_inches=0.3 + 0.15 * (len(means) // 2))
    handles = {}
    for axes, mode in zip(panels[0], MODE_NAMES, strict=True):
        set_title(axes, MODE_NAMES[mode])
        for ((group, language), rows), colour, marker in zip(means, cycle(COLOURS), cycle(MARKERS)):
            mean = rows_of(rows, mode=mode)
            (handles[group, language],) = axes.plot(
                mean["nodes"], mean["aspl"], color=colour, marker=marker, ms=2.5, markevery=3
            )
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
