"""Each measure as the networks grow, and at equal size."""

from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.groups import group_name, group_styles
from wordpaths.plotting.style import (
    COLOURS,
    MODE_NAMES,
    WIDTH_INCHES,
    X_LABEL,
    one_line,
    set_title,
)
from wordpaths.study.measure_names import OF_GROWTH

NAMES = {name: one.removeprefix("the ") for name, one in OF_GROWTH.items()}
NAMES["hub_betweenness"] = "hubs' betweenness"
SMALLEST = 10  # below this, a text is little but a chain
QUANTITIES = {
    "effect": "without marks minus with",
    "effect_shuffled": "the same in shuffled words",
    "order_tokens": "book minus shuffled, with marks",
}


def growth_figure(tables: Tables) -> Figure:
    figure = Figure((WIDTH_INCHES, 9), layout="constrained")
    panels = figure.subplots(len(NAMES), 2, sharex=True, sharey="row")
    curves, styles = tables["growth_groups"], group_styles(tables["books"])
    if curves["nodes"].max() > SMALLEST:
        curves = curves[curves["nodes"] >= SMALLEST]
    keys = {}
    for row, (measure, name) in zip(panels, NAMES.items(), strict=True):
        row[0].set(ylabel=name, xscale="log")
        for axes, mode in zip(row, MODE_NAMES, strict=True):
            set_title(axes, MODE_NAMES[mode])
            own = rows_of(curves, measure=measure, mode=mode)
            for key, curve in own.groupby(["group", "language"]):
                style = styles[key] | {"markevery": 5, "ms": 2.5, "lw": 0.9}
                keys[one_line(group_name(*key), 22)] = axes.plot(
                    curve["nodes"], curve["mean"], **style
                )[0]
                axes.plot(curve["nodes"], curve["shuffled"], ":", c=style["color"], lw=0.8)
    for axes in panels[-1]:
        axes.set_xlabel(X_LABEL)
    keys["words shuffled"] = Line2D([], [], color="0.3", ls=":")
    figure.align_ylabels()
    figure.legend(list(keys.values()), list(keys), loc="outside lower center", ncols=5)
    return figure


def equal_size_figure(tables: Tables) -> Figure:
    means = rows_of(tables["growth_effects"], kind="language").dropna(subset="mean")
    languages = means["language"].unique().tolist()
    figure = Figure((WIDTH_INCHES, 2 * (1.0 + 0.36 * len(languages)) + 0.2), layout="constrained")
    for axes, measure in measure_panels(figure):
        for index, (quantity, name) in enumerate(QUANTITIES.items()):
            rows = rows_of(means, measure=measure, quantity=quantity)
            places = rows["language"].map(languages.index).astype(float) + 0.24 * (index - 1)
            axes.hlines(places, rows["low"], rows["high"], color=COLOURS[index], lw=0.8)
            axes.plot(rows["mean"], places, "os^"[index], c=COLOURS[index], ms=3, label=name)
        axes.axvline(0, color="0.5", lw=0.5)
        axes.set_xlabel(f"difference at $N$ = {means['nodes'].iloc[0]:,}")
    names = [one_line(group_name(code, code), 14) for code in languages]
    figure.axes[0].set_yticks(np.arange(len(languages)), names)
    figure.axes[0].set_ylim(len(languages) - 0.5, -0.5)
    figure.axes[-1].legend(
        *figure.axes[0].get_legend_handles_labels(), loc="center", handletextpad=0, fontsize=6.5
    )
    return figure


def measure_panels(figure: Figure) -> Iterator[tuple[Axes, str]]:
    """The eighth is left empty, for a legend."""
    panels = figure.subplots(2, 4, sharey=True)
    panels[-1, -1].set_axis_off()
    for axes, (measure, name) in zip(panels.flat, NAMES.items(), strict=False):
        set_title(axes, name)
        axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 4, 5, 10], min_n_ticks=3))
        yield axes, measure
