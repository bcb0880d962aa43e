"""Degree distributions, and clustering against degree."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import COLOURS, MODE_NAMES
from wordpaths.targets.structure.figures.panels import (
    add_legend,
    book_lines,
    mode_panels,
    set_logarithmic,
)

CROSSOVER = {"marker": "o", "ms": 3, "mec": "black", "mew": 0.5, "ls": "", "zorder": 5}


def study_degree_figure(tables: Tables) -> Figure:
    figure, panels = mode_panels(2)
    books, laws = tables["books"], tables["degree_laws"].set_index(["book", "mode"])
    for (upper, lower), mode in zip(panels.T, MODE_NAMES, strict=True):
        for rows, style in book_lines(rows_of(tables["degrees"], mode=mode), books):
            upper.plot(rows["degree"], rows["share_from"], **style)
            law = laws.loc[rows["book"].iloc[0], mode]
            if law["two_regimes"]:
                share = rows.loc[rows["degree"] >= law["crossover"], "share_from"].iloc[0]
                upper.plot(law["crossover"], share, color=style["color"], **CROSSOVER)
        for rows, style in book_lines(rows_of(tables["clustering"], mode=mode), books):
            lower.plot(rows["degree"], positive(rows["clustering"]), **style)
    finish(panels)
    key = Line2D([], [], color="white", label="crossover", **CROSSOVER)  # type: ignore[arg-type]
    add_legend(figure, books, [key] if laws["two_regimes"].any() else [])
    return figure


def book_degree_figure(tables: Tables) -> Figure:
    figure, panels = mode_panels(2)
    for (upper, lower), mode in zip(panels.T, MODE_NAMES, strict=True):
        degrees = rows_of(tables["degrees"], mode=mode)
        upper.plot(degrees["degree"], degrees["share_from"], "o", ms=2, color=COLOURS[0])
        draw_law(upper, degrees, rows_of(tables["degree_laws"], mode=mode).iloc[0])
        bins = rows_of(tables["clustering"], mode=mode)
        own, reference = positive(bins["clustering"]), positive(bins["clustering_same_degrees"])
        lower.plot(bins["degree"], own, "o", ms=3, color=COLOURS[0], label="book")
        lower.plot(bins["degree"], reference, "--", color="black", label="same degrees")
        lower.legend(loc="lower left")
    finish(panels)
    return figure


def draw_law(axes: Axes, degrees: pd.DataFrame, law: pd.Series) -> None:
    if not law["two_regimes"]:
        return
    name = rf"$\gamma_1$ = {law['exponent_low']:.2f}, $\gamma_2$ = {law['exponent_high']:.2f}"
    axes.plot(degrees["degree"], degrees["fitted"], color=COLOURS[1], label=name)
    crossover, low, high = law[["crossover", "crossover_low", "crossover_high"]]
    above = 2.5 * degrees.loc[degrees["degree"] >= low, "fitted"].iloc[0]
    name = f"crossover {crossover:.0f} (95%: {low:.0f}–{high:.0f})"
    errors = [[crossover - low], [high - crossover]]
    axes.errorbar(
        crossover, above, xerr=errors, fmt="v", ms=3, lw=0.7, capsize=2, c="k", label=name
    )
    axes.legend(loc="lower left")


def positive(values: pd.Series) -> pd.Series:
    return values.where(values > 0).astype(float)


def finish(panels: np.ndarray) -> None:
    for axes in panels.flat:
        set_logarithmic(axes)
        axes.set_xlabel("degree $k$")
    panels[0, 0].set_ylabel("share of nodes with degree ≥ $k$")
    panels[1, 0].set_ylabel("mean local clustering $C(k)$")
