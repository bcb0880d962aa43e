"""The growth model beside the books."""

from itertools import cycle

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import (
    COLOURS,
    MARKERS,
    MODE_NAMES,
    ROW_INCHES,
    WIDTH_INCHES,
    X_LABEL,
    Y_LABEL,
    label,
    set_title,
)
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.text.languages.codes import language_name

SOURCES = {"book": ("black", "-"), "model": (COLOURS[1], "--")}
COMPARED = {
    "aspl_max": "peak of $L(N)$",
    "aspl": "$L$ at the largest size",
    "largest_degree": "largest degree",
}


def model_figure(tables: ExperimentTables, book: str) -> Figure:
    figure = Figure((WIDTH_INCHES, 2 * ROW_INCHES + 0.2), layout="constrained")
    panels = figure.subplots(2, 2, sharex="row", sharey="row")
    for (above, below), (mode, mode_name) in zip(panels.T, MODE_NAMES.items(), strict=True):
        fit = rows_of(tables.model_fits, book=book, mode=mode).iloc[0]
        set_title(above, f"{label(fit['title'], 34)}, {mode_name}")
        set_title(below, f"degrees at $N$ = {fit['nodes']:,}, {mode_name}")
        draw_curves(above, rows_of(tables.model_curves, book=book, mode=mode), fit)
        draw_degrees(below, rows_of(tables.model_degrees, book=book, mode=mode), fit)
    panels[0, 0].set_ylabel(Y_LABEL)
    panels[1, 0].set_ylabel("share of nodes with degree at least $k$")
    for axes in panels.flat:
        axes.tick_params(labelleft=True)
    return figure


def draw_curves(axes: Axes, curves: pd.DataFrame, fit: pd.Series) -> None:
    attachment = rf"$c_1$ = {fit['c1']:g}, $\eta$ = {fit['eta']:g}" if fit["c1"] else r"$\xi$ = 1"
    p0_and_delta = rf"$p_0$ = {fit['p0']:.2f}, $\delta$ = {fit['delta']:.2f}"
    for source, (colour, style) in SOURCES.items():
        curve = rows_of(curves, source=source)
        nodes, aspl, spread = curve["nodes"], curve["aspl"], curve["sd"]
        axes.plot(nodes, aspl, color=colour, ls=style, label=source)
        axes.fill_between(nodes, aspl - spread, aspl + spread, color=colour, alpha=0.15, lw=0)
    axes.set(xscale="log", xlabel=X_LABEL)
    axes.legend(loc="upper right")
    parameters = f"{p0_and_delta}, {attachment}"
    axes.text(0.97, 0.05, parameters, transform=axes.transAxes, ha="right", fontsize=7)


def draw_degrees(axes: Axes, degrees: pd.DataFrame, fit: pd.Series) -> None:
    for source, (colour, style) in SOURCES.items():
        rows, exponent = rows_of(degrees, source=source), fit[f"{source}_degree_exponent"]
        name = source if pd.isna(exponent) else f"{source}, exponent {exponent:.2f}"
        axes.plot(rows["degree"], rows["share"], color=colour, ls=style, label=name)
        axes.fill_between(rows["degree"], rows["low"], rows["high"], color=colour, alpha=0.15, lw=0)
    axes.set(xscale="log", yscale="log", xlabel="degree $k$", ylim=(0.5 / fit["nodes"], 1.5))
    axes.legend(loc="upper right")


def agreement_figure(tables: ExperimentTables) -> Figure:
    figure = Figure((WIDTH_INCHES, ROW_INCHES + 0.35), layout="constrained")
    handles = {}
    for axes, (column, title) in zip(figure.subplots(1, 3), COMPARED.items(), strict=True):
        for language, colour, marker in zip(tables.languages, cycle(COLOURS), cycle(MARKERS)):
            for mode, face in zip(MODE_NAMES, (colour, "none"), strict=True):
                fits = rows_of(tables.model_fits, language=language, mode=mode)
                name = f"{label(language_name(language), 24)}, {MODE_NAMES[mode]}"
                points = fits[f"book_{column}"], fits[f"model_{column}"]
                (handles[name],) = axes.plot(*points, marker, c=colour, mfc=face, ms=3, mew=0.6)
        scale = "log" if column == "largest_degree" else "linear"
        axes.set(xscale=scale, yscale=scale)
        values = tables.model_fits[[f"book_{column}", f"model_{column}"]].to_numpy()
        # Through the extremes of both, which gives the two axes one range.
        ends = values.min(), values.max()
        axes.plot(ends, ends, color="0.5", lw=0.6, zorder=0)
        axes.set(xlabel="book", ylabel="model", box_aspect=1)
        if scale == "linear":
            axes.locator_params(nbins=6, steps=[1, 2, 5, 10])
        else:
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
                axis.set_major_formatter("{x:g}")
                axis.set_minor_formatter("")
        set_title(axes, title)
    columns = min(len(tables.languages), 3)
    figure.legend(list(handles.values()), list(handles), loc="outside lower center", ncols=columns)
    return figure
