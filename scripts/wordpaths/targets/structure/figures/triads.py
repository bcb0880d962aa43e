"""Triad significance profiles, their correlations, and the mixing of their shuffle."""

from itertools import combinations

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import MODE_NAMES, WIDTH_INCHES, label, one_line, set_title
from wordpaths.targets.structure.figures.panels import (
    add_legend,
    book_lines,
    mode_panels,
    set_logarithmic,
)
from wordpaths.targets.structure.links import TRIADS
from wordpaths.text.languages.codes import language_name

CORNERS = np.array([(0, 0.56), (-0.32, 0), (0.32, 0)])
ARROWS = {(True, True): "<|-|>", (True, False): "-|>", (False, True): "<|-"}
MAX_NAMED_BOOKS = 45
SIGNED_COLOURS = "RdBu_r"


def profile_figure(tables: Tables) -> Figure:
    figure = Figure((WIDTH_INCHES, 5.4), layout="constrained")
    *panels, pictures = figure.subplots(3, sharex=True, height_ratios=[1, 1, 0.24])
    panels[1].sharey(panels[0])
    for axes, (mode, name) in zip(panels, MODE_NAMES.items(), strict=True):
        set_title(axes, name)
        axes.axhline(0, color="0.5", lw=0.6)
        axes.grid(axis="x", color="0.92", lw=0.6)
        for rows, style in book_lines(rows_of(tables["triads"], mode=mode), tables["books"]):
            axes.plot(range(len(TRIADS)), rows["profile"], "o-", ms=2, mew=0, **style)
        axes.set_ylabel("normalised $z$-score")
    draw_triads(pictures)
    add_legend(figure, tables["books"])
    return figure


def draw_triads(axes: Axes) -> None:
    axes.set(xlim=(-0.5, len(TRIADS) - 0.5), ylim=(-0.42, 0.66), xticks=range(len(TRIADS)))
    axes.set_axis_off()
    for place, (name, arcs) in enumerate(TRIADS.items()):
        corners = CORNERS + np.array([place, 0])
        axes.plot(*corners.T, "o", ms=2.8, color="white", mec="black", mew=0.6, clip_on=False)
        axes.text(place, -0.16, name, ha="center", va="top")
        for one, other in combinations(range(3), 2):
            if style := ARROWS.get(((one, other) in arcs, (other, one) in arcs)):
                arrow = FancyArrowPatch(
                    corners[one], corners[other], arrowstyle=style, mutation_scale=6.5, lw=0.5
                )
                arrow.set_color("black")
                axes.add_patch(arrow)


def correlation_figure(tables: Tables) -> Figure:
    """Books in the order of their language and group; named if there is room."""
    books = tables["books"]
    is_named = len(books) <= MAX_NAMED_BOOKS
    height = max(3.2, 1.1 + 0.082 * len(books)) if is_named else 3.9
    figure = Figure((WIDTH_INCHES, height), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    blocks = books.reset_index(drop=True).reset_index().groupby("language")["index"]
    names = [label(language_name(language)) for language in blocks.groups]
    for axes, (mode, name) in zip(panels, MODE_NAMES.items(), strict=True):
        set_title(axes, name)
        rows = rows_of(tables["triad_correlations"], mode=mode)
        matrix = rows.pivot(index="book", columns="other_book", values="correlation")
        values = matrix.loc[books["book"], books["book"]].astype(float)
        edges = np.arange(len(books) + 1) - 0.5
        many = {"rasterized": not is_named}
        image = axes.pcolormesh(edges, edges, values, cmap=SIGNED_COLOURS, vmin=-1, vmax=1, **many)
        axes.set_facecolor("0.7")  # where a book has no profile
        for border in blocks.max().iloc[:-1] + 0.5:
            axes.axhline(border, color="black", lw=0.6)
            axes.axvline(border, color="black", lw=0.6)
        axes.set_xticks(blocks.mean(), names)
        axes.set_xlabel("the same books, in the same order" if is_named else "")
        axes.tick_params(length=0)
    panels[0].invert_yaxis()
    if is_named:
        titles = [one_line(title, 44) for title in books["title"]]
        panels[0].set_yticks(range(len(books)), titles, fontsize=7 if len(books) < 25 else 5.5)
    else:
        panels[0].set_yticks(blocks.mean(), names, rotation=90, va="center")
    figure.colorbar(image, ax=panels, label="correlation of triad profiles", aspect=35, pad=0.02)
    return figure


def mixing_figure(tables: Tables) -> Figure:
    figure, panels = mode_panels(1)
    mixing = tables["mixing"]
    for axes, mode in zip(panels[0], MODE_NAMES, strict=True):
        for rows, style in book_lines(rows_of(mixing, mode=mode), tables["books"]):
            axes.plot(rows["round"], rows["rms_z"].where(rows["rms_z"] > 0), **style)
        first, last = mixing.loc[mixing["used"], "round"].agg(["min", "max"])
        used = axes.axvspan(first, last, color="0.92", lw=0, zorder=0, label="randomisations taken")
        axes.axhline(1, color="black", lw=0.6, ls="--")
        axes.set_xscale("symlog", linthresh=10, linscale=0.6)
        axes.set(xlim=(0, last), xlabel="rounds of the shuffle (linear up to 10)")
        axes.set_xticks([0, 5, 10, 20, 50, 100, 200, 500], [0, 5, 10, 20, 50, 100, 200, 500])
    set_logarithmic(panels[0, 0], "y")
    panels[0, 0].set_ylabel("root mean square of the $z$-scores")
    add_legend(figure, tables["books"], [used])
    return figure
