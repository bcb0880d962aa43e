"""Groups at equal network size, and the effect of punctuation in each language."""

from math import ceil
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import left_out_of
from wordpaths.plotting.style import (
    MODE_NAMES,
    WIDTH_INCHES,
    X_LABEL,
    label,
    name_left_out,
    set_title,
)
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name

MOST_IN_ONE_PANEL, PANELS_IN_A_ROW = 3, 4
EFFECT_LABEL = "rise in $L(N)$ without punctuation"


def equal_size_figure(tables: PaperTables) -> Figure:
    """Each group's mean L and its interval, over the books that reach the study's equal size."""
    at_size = tables.at_equal_size
    size = at_size["nodes"].iloc[0]
    # Both panels have the same rows, though a group may reach the size in one mode only.
    drawn = at_size[at_size.groupby(["name", "language"])["books"].transform("max") > 0]
    figure = Figure((WIDTH_INCHES, 0.9 + 0.12 * len(drawn)), layout="constrained")
    for axes, mode in zip(figure.subplots(1, 2, sharex=True, sharey=True), MODE_NAMES, strict=True):
        rows = rows_of(drawn, quantity=mode)
        for place, row in enumerate(rows.to_dict("records")):
            style = tables.styles[row["name"], row["language"]]
            axes.hlines(place, row["low"], row["high"], color=style["color"])
            axes.plot(row["mean"], place, ms=3.5, **style)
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
    """Many languages get a panel each, since their bands would hide each other."""
    languages = tables.effects.groupby("language", sort=False)
    is_shared = len(languages) <= MOST_IN_ONE_PANEL
    columns = 1 if is_shared else PANELS_IN_A_ROW
    rows = 1 if is_shared else ceil(len(languages) / columns)
    size = (WIDTH_INCHES / 2, 2.7) if is_shared else (WIDTH_INCHES, 0.6 + 1.4 * rows)
    figure = Figure(size, layout="constrained")
    panels = list(figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flat)
    for index, (language, effects) in enumerate(languages):
        axes, style = panels[0 if is_shared else index], tables.style_of_language(str(language))
        name = f"{language_name(str(language))}, $n$ = {effects['books'].iloc[0]}"
        draw_effect(axes, effects, name if is_shared else None, style)
        if not is_shared:
            set_title(axes, name)
    for index in range(len(languages), len(panels)):
        panels[index].remove()
        panels[index - columns].tick_params(labelbottom=True)
    if left_out_of(tables.effects):
        style = {"color": "0.3", "mfc": "white", "mew": 0.6, "ms": 2.5}
        panels[0].plot([], [], "o", label="without shorter books", **style)
    if is_shared:
        panels[0].set(xlabel=X_LABEL, ylabel=EFFECT_LABEL)
    else:
        figure.supylabel(EFFECT_LABEL, fontsize=8)
        for axes in figure.axes[-columns:]:
            axes.set_xlabel(X_LABEL)
    if panels[0].get_legend_handles_labels()[0]:
        figure.legend(loc="outside lower center", ncols=2)
    return figure


def draw_effect(axes: Axes, rows: pd.DataFrame, name: str | None, style: dict[str, Any]) -> None:
    """A line while all of a language's books count. Beyond, it would jump as they drop out."""
    whole, rest = rows[rows["left_out"] == ""], rows[rows["left_out"] != ""]
    colour = style["color"]
    axes.plot(whole["nodes"], whole["mean"], markevery=3, ms=2.5, label=name, **style)
    axes.fill_between(whole["nodes"], whole["low"], whole["high"], color=colour, alpha=0.2, lw=0)
    axes.vlines(rest["nodes"], rest["low"], rest["high"], color=colour, lw=0.6)
    axes.plot(rest["nodes"], rest["mean"], ls="", mfc="white", mew=0.6, ms=2.5, **style)
    axes.axhline(0, color="0.5", lw=0.5)
    axes.set_xscale("log")
