"""How the methods fared on held-out books."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import COLOURS, MARKERS, WIDTH_INCHES, nth_style, one_line, set_title
from wordpaths.text.languages.codes import language_name

METHOD_COLOURS = {"wan": COLOURS[0], "delta": COLOURS[1], "network": COLOURS[2], "combined": "k"}
MAX_AUTHORS_SIDE_BY_SIDE = 14


def length_name(length: str) -> str:
    return "whole books" if length == "whole" else f"{int(length):,} tokens"


def accuracy_figure(accuracy: pd.DataFrame) -> Figure:
    figure = Figure((WIDTH_INCHES, 3), layout="constrained")
    axes = figure.subplots()
    for index, (method, colour) in enumerate(METHOD_COLOURS.items()):
        rows = by_length(rows_of(accuracy, method=method))
        places = np.arange(len(rows)) + 0.14 * (index - 1.5)
        axes.vlines(places, 100 * rows["low"], 100 * rows["high"], colour, linewidth=0.8)
        axes.plot(places, 100 * rows["accuracy"], MARKERS[index], c=colour, ms=4, label=method)
    cases = zip(rows["length"], rows["trials"], strict=True)
    axes.set_xticks(range(len(rows)), [f"{length_name(str(n))}\n$n$ = {k:,}" for n, k in cases])
    axes.set_ylim(max(-2, min(axes.get_ylim()[0], 48)), 102)
    axes.set(xlim=(-0.5, len(rows) - 0.5), ylabel="attributed correctly (%)")
    axes.tick_params(axis="x", length=0)
    axes.grid(axis="y", color="0.9", linewidth=0.5)
    axes.set_axisbelow(True)
    language = language_name(rows["language"].iloc[0])
    axes.set_title(f"{language}, {rows['books'].max()} books held out in turn; 95% intervals")
    figure.legend(loc="outside lower center", ncols=4, handletextpad=0.2)
    return figure


def calibration_figure(calibration: pd.DataFrame) -> Figure:
    figure = Figure((WIDTH_INCHES * 0.7, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.6", lw=0.6)
    for index, (length, rows) in enumerate(by_length(calibration).groupby("length", sort=False)):
        style, points = nth_style(index), (rows["probability"], rows["true_share"])
        axes.plot(*points, ms=0, lw=0.6, **style)
        sizes = 4 + 30 * rows["books"] / calibration["books"].max()
        axes.scatter(*points, sizes, lw=0, label=length_name(str(length)), **style)
    axes.set(xlabel="probability", ylabel="share of true authors", aspect=1)
    figure.legend(loc="outside right center", handletextpad=0)
    return figure


def by_length(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values("length", key=partial(pd.to_numeric, errors="coerce"), kind="stable")


def confusion_figure(confusion: pd.DataFrame, length: str) -> Figure:
    """Each method's, or with many authors that of `combined` alone."""
    authors = sorted(set(confusion["author"]))
    answers = authors + sorted(set(confusion["predicted"]) - set(authors))
    side = 2 if len(answers) <= MAX_AUTHORS_SIDE_BY_SIDE else 1
    cell = max(0.17, min(0.55, 5 / side / len(answers)))
    size = (side * cell * len(answers) + 2, side * (cell * len(authors) + 0.25) + 1.1)
    size_of_counts = 7 if cell > 0.25 else 5.5
    figure = Figure((max(size[0], 4.5), max(size[1], 2.4)), layout="constrained")
    panels = figure.subplots(side, side, sharex=True, sharey=True, squeeze=False)
    for axes, method in zip(panels.flat, list(METHOD_COLOURS)[-(side**2) :], strict=True):
        rows = rows_of(confusion, method=method)
        shares = rows.pivot(index="author", columns="predicted", values="share")
        shares = shares.reindex(index=authors, columns=answers).fillna(0)
        mesh = axes.pcolormesh(100 * shares, cmap="Blues", vmin=0, vmax=100, ec="white", lw=0.5)
        for row in rows.to_dict("records"):
            place = answers.index(row["predicted"]) + 0.5, authors.index(row["author"]) + 0.5
            colour = "white" if row["share"] > 0.55 else "black"
            axes.text(
                *place, row["count"], color=colour, size=size_of_counts, ha="center", va="center"
            )
        name_cells(axes, authors, answers)
        if side > 1:
            set_title(axes, f"{method}, {length_name(length)}")
        else:
            axes.set_title(f"{method}, {length_name(length)}")
    figure.supxlabel("attributed to", size=8)
    figure.supylabel("true author", size=8)
    figure.colorbar(mesh, ax=panels, label="share of the row (%)", aspect=30)
    return figure


def name_cells(axes: Axes, authors: list[str], answers: list[str]) -> None:
    names = [one_line(name or "(tie)", 22) for name in answers]
    axes.set_xticks(np.arange(len(answers)) + 0.5, names, size=7)
    axes.set_yticks(np.arange(len(authors)) + 0.5, names[: len(authors)], size=7)
    axes.set_ylim(len(authors), 0)
    axes.tick_params(length=0)
    axes.tick_params(axis="x", labelrotation=45, labelrotation_mode="xtick")
