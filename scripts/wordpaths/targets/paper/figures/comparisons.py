"""Groups at equal network size, and the effect of punctuation in each language."""

from itertools import cycle
from typing import Any

from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import left_out_of
from wordpaths.plotting.style import (
    COLOURS,
    MARKERS,
    MODE_NAMES,
    WIDTH_INCHES,
    X_LABEL,
    label,
    name_left_out,
    set_title,
)
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name


def equal_size_figure(tables: PaperTables) -> Figure:
    """Each group's mean L and its interval, over the books that reach the study's equal size."""
    at_size = tables.at_equal_size
    size = at_size["nodes"].iloc[0]
    # Both panels have the same rows, though a group may reach the size in one mode only.
    drawn = at_size[at_size.groupby(["name", "language"])["books"].transform("max") > 0]
    figure = Figure((WIDTH_INCHES, 0.9 + 0.12 * len(drawn)), layout="constrained")
    for axes, mode in zip(figure.subplots(1, 2, sharex=True, sharey=True), MODE_NAMES, strict=True):
        rows = rows_of(drawn, quantity=mode)
        axes.hlines(range(len(rows)), rows["low"], rows["high"], color=COLOURS[0])
        axes.plot(rows["mean"], range(len(rows)), "o", color=COLOURS[0], ms=3.5)
        names = [
            f"{label(row.name, 24)} ({language_name(row.language)}, $n$ = {row.books})"
            for row in rows.itertuples()
        ]
        axes.set_yticks(range(len(rows)), names)
        axes.set(ylim=(len(rows) - 0.5, -0.5), xlabel=f"mean $L$ at $N$ = {size:,}")
        axes.grid(axis="y", lw=0.3, color="0.85")
        set_title(axes, MODE_NAMES[mode])
    name_left_out(figure, "Left out, as too short", list(map(tables.title, left_out_of(at_size))))
    return figure


def effect_figure(tables: PaperTables) -> Figure:
    """A line while all of a language's books count. Beyond, it would jump as they drop out."""
    figure = Figure((WIDTH_INCHES / 2, 2.7), layout="constrained")
    axes = figure.subplots()
    languages = tables.effects.groupby("language", sort=False)
    for (language, rows), colour, marker in zip(languages, cycle(COLOURS), cycle(MARKERS)):
        whole, rest = rows[rows["left_out"] == ""], rows[rows["left_out"] != ""]
        name = f"{language_name(language)}, $n$ = {rows['books'].iloc[0]}"
        style: dict[str, Any] = {"color": colour, "marker": marker, "ms": 2.5}
        axes.plot(whole["nodes"], whole["mean"], markevery=3, label=name, **style)
        axes.fill_between(
            whole["nodes"], whole["low"], whole["high"], color=colour, alpha=0.2, lw=0
        )
        axes.vlines(rest["nodes"], rest["low"], rest["high"], color=colour, lw=0.6)
        axes.plot(rest["nodes"], rest["mean"], ls="", mfc="white", mew=0.6, **style)
    axes.axhline(0, color="0.5", lw=0.5)
    axes.set(xscale="log", xlabel=X_LABEL, ylabel="rise in $L(N)$ without punctuation")
    if left_out_of(tables.effects):
        axes.plot(
            [], [], "o", color="0.3", mfc="white", mew=0.6, ms=2.5, label="without shorter books"
        )
    figure.legend(loc="outside lower center", ncols=2)
    return figure
