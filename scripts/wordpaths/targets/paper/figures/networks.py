"""The paper's Figures 1 to 3: a book's network, young and whole, and its degrees."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from scipy.optimize import linear_sum_assignment

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import WIDTH_INCHES, label, set_title, token_label
from wordpaths.targets.paper.figures.laws import draw_law

LABEL_RADIUS = 1.16

Layout = dict[str, Any]


def draw_network(axes: Axes, layout: Layout) -> None:
    positions, degrees = np.array(layout["positions"]), np.array(layout["degrees"])
    edges = positions[np.array(layout["edges"])]
    # As images, or a PDF would hold hundreds of thousands of lines.
    shade = np.clip(16 / np.sqrt(len(edges)), 0.02, 0.8)
    axes.add_collection(LineCollection(edges, lw=0.15, color="0.7", alpha=shade, rasterized=True))
    order = np.argsort(degrees, kind="stable")
    sizes = min(25 / np.sqrt(len(degrees)), 4) + 40 * degrees[order] / degrees.max()
    colours = np.log(degrees[order])
    x, y = positions[order].T
    axes.scatter(x, y, s=sizes, c=colours, lw=0, zorder=2, rasterized=True)
    # Labels go round the rim, each as near to its hub as the others allow.
    hubs = positions[list(layout["hubs"].values())]
    angles = 2 * np.pi * (np.arange(len(hubs)) + 0.5) / len(hubs)
    places = LABEL_RADIUS * np.column_stack([np.cos(angles), np.sin(angles)])
    chosen = linear_sum_assignment(np.linalg.norm(hubs[:, None] - places, axis=2))[1]
    line = {"arrowstyle": "-", "lw": 0.35, "shrinkA": 0, "shrinkB": 0}
    for token, hub, place in zip(layout["hubs"], hubs, places[chosen], strict=True):
        axes.annotate(token_label(token), hub, place, ha="center", va="center", arrowprops=line)
    axes.set(xlim=(-1.3, 1.3), ylim=(-1.3, 1.3), aspect="equal")
    axes.set_anchor("N")
    axes.set_axis_off()


def network_figure(
    titles: dict[str, str], layouts: dict[str, Layout], fits: pd.DataFrame, points: pd.DataFrame
) -> Figure:
    """A row for each book."""
    figure = Figure((WIDTH_INCHES, 2.6 * len(titles)), layout="constrained")
    rows = figure.subplots(len(titles), 3, squeeze=False, width_ratios=(1, 1, 0.8))
    for (first, whole, degrees), (book, title) in zip(rows, titles.items(), strict=True):
        for axes, layout in ((first, layouts[book]["first"]), (whole, layouts[book]["whole"])):
            draw_network(axes, layout)
            size = f"{len(layout['degrees']):,} nodes"
            text = f"{label(title, 38)}\nfirst {size}" if axes is first else f"whole book, {size}"
            set_title(axes, text)
        draw_law(
            degrees, "degree", rows_of(fits, book=book, mode="tokens"), rows_of(points, book=book)
        )
        set_title(degrees, "degree distribution")
    return figure
