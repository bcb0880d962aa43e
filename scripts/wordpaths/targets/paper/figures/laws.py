"""A book's L(N), degree distribution, hubs, and Zipf's and Heaps' laws."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import (
    COLOURS,
    MARKERS,
    MODE_LINES,
    MODE_NAMES,
    WIDTH_INCHES,
    X_LABEL,
    label,
    set_title,
    token_label,
)

DRAWN_HUBS = 12
MARGINS = {
    "left": 0.085,
    "right": 0.99,
    "bottom": 0.095,
    "top": 0.95,
    "hspace": 0.38,
    "wspace": 0.3,
}
LABEL_INCHES = 0.22, 0.4  # below a panel, and to its left
# For each law: the axes' labels, and the legend's entry for a fit.
LAWS = {
    "degree": (
        "degree $k$",
        "share of nodes with degree ≥ $k$",
        r"$\eta$ = {degree_exponent:.2f}, $k$ ≥ {degree_cutoff:.0f}",
    ),
    "zipf": ("rank $r$", "count $f(r)$", r"$s$ = {zipf_alpha:.2f}, $\beta$ = {zipf_beta:.2f}"),
    "heaps": (r"length $\tau$ in tokens", r"vocabulary $N(\tau)$", r"$\delta$ = {heaps_delta:.2f}"),
}
TITLES = {"degree": "degree distribution", "zipf": "Zipf–Mandelbrot law", "heaps": "Heaps' law"}


def draw_law(axes: Axes, law: str, fits: pd.DataFrame, points: pd.DataFrame) -> None:
    """One book's data and fit, in each mode that the tables have."""
    x_label, y_label, parameters = LAWS[law]
    for fit, colour, marker in zip(fits.to_dict("records"), COLOURS, MARKERS, strict=False):
        some = rows_of(points, law=law, mode=fit["mode"])
        fitted = some["fitted"].notna().any()
        text = parameters.format(**fit).replace("= -", "= −") if fitted else "too short to fit"
        name = f"{MODE_NAMES[fit['mode']]}: {text}" if len(fits) > 1 else text
        axes.loglog(some["x"], some["y"], marker, ms=2.2, mew=0.5, mfc="none", c=colour, label=name)
        axes.plot(some["x"], some["fitted"], color=colour if len(fits) > 1 else "black", lw=0.8)
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.minorticks_off()  # most of the time to draw a logarithmic axis
    # The data run along a diagonal, so this leaves the legend a corner of its own.
    low, high = axes.get_ylim()
    axes.set_ylim(low / (high / low) ** (0.11 * len(fits)), high)
    axes.legend(
        loc="lower right" if law == "heaps" else "lower left", handletextpad=0, borderaxespad=0.2
    )


def draw_hubs(axes: Axes, hubs: pd.DataFrame) -> None:
    top = rows_of(hubs, mode="tokens").head(DRAWN_HUBS)
    without = rows_of(hubs, mode="words").set_index("token")["degree"].reindex(top["token"])
    for shift, degrees, colour, name in zip(
        (-0.2, 0.2), (top["degree"], without), COLOURS, MODE_NAMES.values(), strict=False
    ):
        axes.barh(top["rank"] + shift, degrees, 0.4, color=colour, label=name)
    axes.set_yticks(top["rank"], [token_label(token) for token in top["token"]])
    axes.set(xlabel="degree $k$", ylim=(len(top) + 0.6, 0.4))
    axes.tick_params(axis="y", length=0)
    axes.legend(loc="lower right")


def laws_figure(
    title: str, curves: pd.DataFrame, fits: pd.DataFrame, hubs: pd.DataFrame, points: pd.DataFrame
) -> Figure:
    """Every book has one, so it has fixed places, which take half the time of a fitted layout."""
    figure = Figure((WIDTH_INCHES, 7))
    panels = figure.subplot_mosaic("aa;bc;de", height_ratios=(0.8, 1, 1), gridspec_kw=MARGINS)
    growth, degree, hub_axes, zipf, heaps = panels.values()
    for (mode, name), colour in zip(MODE_NAMES.items(), COLOURS, strict=False):
        curve = rows_of(curves, mode=mode)
        growth.semilogx(curve["nodes"], curve["aspl"], MODE_LINES[mode], c=colour, label=name)
    growth.set(xlabel=X_LABEL, ylabel="$L(N)$")
    growth.legend()
    set_title(growth, "average shortest path length")
    for axes, law in zip((degree, zipf, heaps), LAWS, strict=True):
        draw_law(axes, law, fits, points)
        set_title(axes, TITLES[law])
    draw_hubs(hub_axes, hubs)
    set_title(hub_axes, "largest hubs")
    for axes in panels.values():
        axes.xaxis.set_label_coords(0.5, -LABEL_INCHES[0] / axes.bbox.height * figure.dpi)
        axes.yaxis.set_label_coords(-LABEL_INCHES[1] / axes.bbox.width * figure.dpi, 0.5)
    figure.supxlabel(label(title, 110), fontsize=8, y=0.004)
    return figure
