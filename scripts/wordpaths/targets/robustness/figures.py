"""The specification curve: a finding's estimate under each choice, in rising order."""

from math import ceil

import numpy as np
import pandas as pd
from matplotlib.figure import Figure, SubFigure

from wordpaths.plotting.style import COLOURS, WIDTH_INCHES, label, one_line
from wordpaths.targets.robustness.tables import AS_SET, SIZE, WITHOUT

FINDINGS_IN_A_FIGURE = 6
COLOUR = {True: COLOURS[0], False: COLOURS[1]}  # by whether the finding holds
EXTREME_AUTHORS = 2  # at either end; the others lie between them


def specification_figure(robustness: pd.DataFrame) -> Figure:
    findings = robustness.groupby("finding", sort=False)
    columns = min(2, len(findings))
    rows = ceil(len(findings) / columns)
    figure = Figure((WIDTH_INCHES * columns / 2, 3 * rows), layout="constrained")
    cells = figure.subfigures(rows, columns, squeeze=False).flat
    for index, ((finding, own), cell) in enumerate(zip(findings, cells, strict=False)):
        cell.suptitle(
            label(f"({chr(ord('a') + index)}) {finding}", 52), fontsize=8, x=0.02, ha="left"
        )
        draw_finding(cell, own)
    return figure


def draw_finding(cell: SubFigure, own: pd.DataFrame) -> None:
    """Above, the estimates. Below, the choice that each was made with."""
    authors = own[own["setting"] == WITHOUT].sort_values(["holds", "estimate"])
    by_estimate = authors.sort_values("estimate").index
    shown = {*by_estimate[:EXTREME_AUTHORS], *by_estimate[-EXTREME_AUTHORS:], *authors.index[:1]}
    own = own[(own["setting"] != WITHOUT) | own.index.isin(shown)]
    names = own.apply(choice_name, axis=1)
    choices = list(dict.fromkeys(names))
    own = own.assign(row=names.map(choices.index)).sort_values("estimate", kind="stable")
    upper, lower = cell.subplots(2, sharex=True, height_ratios=(1, 1.5))
    places, colours = np.arange(len(own)), own["holds"].map(COLOUR).tolist()
    is_own = (own["setting"] == AS_SET).to_numpy()
    faces = np.where(own["holds"], colours, "white")
    upper.vlines(places, own["low"], own["high"], colors=colours, lw=0.8)
    for axes, heights in ((upper, own["estimate"]), (lower, own["row"])):
        axes.axvspan(places[is_own][0] - 0.5, places[is_own][0] + 0.5, color="0.9", lw=0, zorder=0)
        axes.scatter(places, heights, 10, faces, edgecolors=colours, linewidths=0.7, zorder=3)
        axes.set_xticks([])
    upper.axhline(0, color="0.4", lw=0.5)
    upper.set_ylabel("estimate")
    lower.set_yticks(range(len(choices)), [one_line(name, 38) for name in choices], size=6)
    lower.set_ylim(len(choices) - 0.5, -0.5)
    lower.grid(axis="y", lw=0.3, color="0.88")
    lower.tick_params(length=0)


def choice_name(row: pd.Series) -> str:
    if row["setting"] == SIZE:
        return f"at {row['nodes']:,.0f} nodes"
    names = {AS_SET: AS_SET, WITHOUT: "without one author", "lemmatize": "lemmas"}
    return names.get(row["setting"], f"{row['setting']}: {row['value']}")
