"""How alike the books are: the matrix of distances, its tree and its map."""

from typing import Any

import numpy as np
import pandas as pd
from adjustText import adjust_text
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordpaths.plotting.style import WIDTH_INCHES, one_line
from wordpaths.targets.authorship.figures.authors import (
    DISPUTED,
    ONE_BOOK,
    author_styles,
    book_names,
    book_styles,
)

DISTANCE = "cosine Delta"
LINE_INCHES = 0.13
MAX_TITLES_ON_MAP = 40
SPACING: dict[str, Any] = {
    "expand": (1.15, 1.6),
    "force_text": (0.3, 0.8),
    "force_static": (0.3, 0.6),
    "prevent_crossings": False,
    "min_arrow_len": 6,
}


def distances_figure(books: pd.DataFrame, distances: pd.DataFrame) -> Figure:
    """The books are in the order of the tree."""
    side = max(3, LINE_INCHES * len(books))
    figure = Figure((max(WIDTH_INCHES, side + 4), side + 0.4), layout="compressed")
    axes = figure.subplots()
    matrix = distances.pivot(index="source", columns="target", values="delta")
    matrix = matrix.reindex(index=books["book"], columns=books["book"])
    off_diagonal = np.ma.array(matrix, mask=np.eye(len(books), dtype=bool))
    edges = np.arange(len(books) + 1) - 0.5
    # Not an image, which takes gigabytes to resample for 200 books. The outlines hide seams.
    image = axes.pcolormesh(edges, edges, off_diagonal, cmap="viridis", ec="face", lw=0.1)
    axes.set(aspect="equal", ylim=(edges[-1], edges[0]))
    numbers = [str(place + 1) for place in range(len(books))]
    names = [f"{name}  {number}" for name, number in zip(book_names(books), numbers, strict=True)]
    axes.set_yticks(range(len(books)), names, size=7)
    axes.set_xticks(range(len(books)), numbers, size=7, rotation=90 * (len(books) > 24))
    axes.tick_params(length=0)
    figure.colorbar(image, label=DISTANCE, aspect=30)
    return figure


def tree_figure(books: pd.DataFrame, tree: pd.DataFrame) -> Figure:
    figure = Figure((WIDTH_INCHES, 0.7 + 1.2 * LINE_INCHES * len(books)), layout="constrained")
    axes = figure.subplots()
    heights = tree[["left_height", "height", "height", "right_height"]].to_numpy().T
    places = tree[["left_place", "left_place", "right_place", "right_place"]].to_numpy().T
    axes.plot(heights, places, color="0.2", linewidth=0.7)
    for place, style in enumerate(book_styles(books)):
        axes.plot(0, place, clip_on=False, zorder=3, **style)
    axes.set_yticks(range(len(books)), book_names(books), size=7)
    axes.set_xlim(1.03 * tree["height"].max() or 1, 0)
    axes.set(ylim=(len(books) - 0.3, -0.7), xlabel=f"{DISTANCE} (average linkage)")
    axes.tick_params(axis="y", length=0, labelleft=False, labelright=True, pad=7)
    axes.tick_params(top=False, direction="out")
    axes.spines[["left", "right", "top"]].set_visible(False)
    return figure


def map_figure(books: pd.DataFrame) -> Figure:
    styles = {one_line(name, 24): style for name, style in author_styles(books).items()}
    others = {"candidate": ("author of one book", ONE_BOOK), "disputed": ("disputed", DISPUTED)}
    styles |= dict(entry for kind, entry in others.items() if kind in set(books["kind"]))
    figure = Figure((WIDTH_INCHES, 4.8 + 0.15 * (len(styles) // 5)), layout="constrained")
    axes = figure.subplots()
    for x, y, style in zip(books["x"], books["y"], book_styles(books), strict=True):
        axes.plot(x, y, **style)
    axes.set_xlabel(f"first coordinate ({books['x_share'].iloc[0]:.0%} of the variance)")
    axes.set_ylabel(f"second coordinate ({books['y_share'].iloc[0]:.0%} of the variance)")
    axes.margins(0.1)
    axes.set_aspect("equal", adjustable="datalim")
    handles = [Line2D([], [], linestyle="", **style) for style in styles.values()]
    figure.legend(handles, list(styles), loc="outside lower center", ncols=5, handletextpad=0.2)
    figure.draw_without_rendering()
    add_titles(axes, books)
    return figure


def add_titles(axes: Axes, books: pd.DataFrame) -> None:
    """Beside their points, with a line where that is far. On a full map, the disputed only."""
    named = books if len(books) <= MAX_TITLES_ON_MAP else books[books["kind"] == "disputed"]
    texts = [
        axes.text(x, y, one_line(title, 36), size=6.5, ha="center", va="center", in_layout=False)
        for x, y, title in zip(named["x"], named["y"], named["title"], strict=True)
    ]
    line = {"arrowstyle": "-", "lw": 0.4, "color": "0.5", "shrinkA": 0}
    # By default it stops after a time, and no two runs would draw the same.
    adjust_text(texts, books["x"], books["y"], ax=axes, iter_lim=300, arrowprops=line, **SPACING)
