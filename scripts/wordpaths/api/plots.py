"""Drawing curves."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle, product
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordpaths.api.curves import fit
from wordpaths.plotting.style import (
    COLOURS,
    MARKERS,
    MODE_NAMES,
    WIDTH_INCHES,
    X_LABEL,
    Y_LABEL,
    journal_style,
    label,
)

HEIGHT_INCHES = 2.7
GREY = {"color": "0.3"}
MAX_KEYS_INSIDE = 3  # more would cover the curves


def plot(
    curves: pd.DataFrame | Mapping[Any, pd.DataFrame],
    path: Path | str | None = None,
    *,
    fitted: bool = False,
) -> Figure:
    """Draws curves, one journal column wide.

    Parameters
    ----------
    curves
        A curve, or several by name. Each book, group and mode in a table gets its own line.
    path
        Where to save the figure, with fonts and resolution fit for print.
    fitted
        Add each curve's fit, dashed.

    Returns
    -------
    Figure
        Matplotlib's, for further changes.

    Examples
    --------
    >>> import pandas as pd
    >>> chain = pd.DataFrame({"nodes": [2, 5, 8], "aspl": [1, 2, 3]})
    >>> len(plot({"chain": chain}).axes[0].lines)
    1
    """
    found = list(separate_curves({"": curves} if isinstance(curves, pd.DataFrame) else curves))
    with journal_style(curve.name + curve.mode for curve in found):
        figure, axes = plt.subplots(figsize=(WIDTH_INCHES / 2, HEIGHT_INCHES), layout="constrained")
        colours = colour_styles(curve.name for curve in found)
        dashes = dash_styles(curve.mode for curve in found)
        if list(colours) == [""]:  # the colours are free for the modes
            dashes = {mode: dashes[mode] | style for mode, style in colour_styles(dashes).items()}
        for curve in found:
            draw(axes, curve, colours[curve.name] | dashes[curve.mode], fitted)
        axes.set(xscale="log", xlabel=X_LABEL, ylabel=Y_LABEL)
        keys = [(name, style) for name, style in colours.items() if name]
        keys += [(MODE_NAMES.get(mode, mode), GREY | one) for mode, one in dashes.items() if mode]
        add_legend(figure, keys)
        figure.draw_without_rendering()  # makes the ticks while the style holds
        if path is not None:
            figure.savefig(path)
    return figure


def colour_styles(names: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Once the colours are used up, markers tell the curves apart."""
    styles = (
        {"color": colour, "marker": marker, "ms": 2.5}
        for marker, colour in cycle(product(["", *MARKERS], COLOURS))
    )
    return dict(zip(dict.fromkeys(names), styles, strict=False))


def dash_styles(modes: Iterable[str]) -> dict[str, dict[str, Any]]:
    styles = ({"ls": dash} for dash in cycle(["-", ":", "-."]))
    return dict(zip(sorted(set(modes)), styles, strict=False))


def draw(axes: Axes, curve: Curve, style: dict[str, Any], fitted: bool) -> None:
    points = curve.points
    if len(points) == 1:  # which no line would show
        style = style | {"marker": style["marker"] or "o"}
    axes.plot(points["nodes"], points["aspl"], markevery=5, **style)
    if fitted:
        nodes = np.geomspace(2, points["nodes"].max(), 200)
        axes.plot(nodes, fit(points).aspl(nodes), "--", color=style["color"], lw=0.8)


def add_legend(figure: Figure, keys: list[tuple[str, dict[str, Any]]]) -> None:
    lines = [Line2D([], [], **style) for _, style in keys]
    if len(keys) > MAX_KEYS_INSIDE:
        names = [label(name, 22) for name, _ in keys]
        legend = figure.legend(lines, names, loc="outside lower center", ncols=2)
        figure.set_figheight(HEIGHT_INCHES + legend.get_window_extent().height / figure.dpi)
    elif keys:
        figure.axes[0].legend(lines, [label(name, 32) for name, _ in keys], loc="lower right")


# The columns that tell curves apart in the workflow's tables.
KEYS = ("book", "name", "group", "language", "kind", "mode")


class Curve(NamedTuple):
    name: str
    mode: str  # empty unless its table has several
    points: pd.DataFrame


def separate_curves(tables: Mapping[Any, pd.DataFrame]) -> Iterator[Curve]:
    for title, table in tables.items():
        if table.empty:
            raise ValueError("A table has no rows, so there is no curve to draw.")
        table = table.reset_index([n for n in table.index.names if n and n not in table])
        keys = telling_columns(table)
        for _, rows in table.groupby(keys, sort=False, dropna=False) if keys else [((), table)]:
            values = {key: str(rows[key].iloc[0]) for key in keys}
            mode = values.pop("mode", "")
            name = ", ".join(filter(None, [str(title), *values.values()]))
            yield Curve(name, mode, rows.sort_values("nodes"))


def telling_columns(table: pd.DataFrame) -> list[str]:
    """The keys that split the table, and the user's own text columns while sizes still repeat."""

    def distinct(*columns: str) -> int:
        return len(table.drop_duplicates(list(columns))) if columns else 1

    chosen: list[str] = []
    for name in (name for name in KEYS if name in table):
        if distinct(*chosen, name) > distinct(*chosen):
            chosen.append(name)
    for name in table.select_dtypes(exclude="number"):
        if distinct(*chosen, str(name), "nodes") > distinct(*chosen, "nodes"):
            chosen.append(str(name))
    if distinct(*chosen, "nodes") < len(table):
        raise ValueError(
            "The table has several rows for one size, and no column such as `book` or `mode` "
            "tells their curves apart. Add one, or pass a dict of curves."
        )
    return chosen
