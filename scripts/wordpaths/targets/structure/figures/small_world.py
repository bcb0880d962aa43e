"""Clustering and path length beside those of random graphs."""

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import MODE_NAMES
from wordpaths.targets.structure.figures.panels import (
    add_legend,
    coloured,
    mode_panels,
    set_logarithmic,
)

CLUSTERING = "mean_local_clustering"
# The network, its columns of C and of L, a marker, its size, and whether it is filled.
SERIES = {
    "book": ("full", (CLUSTERING, "aspl"), "o", 2.8, True),
    "same degrees": ("full", (f"{CLUSTERING}_same_degrees", "aspl_same_degrees"), "o", 5.5, False),
    "same mean degree": ("full", ("clustering_random", "aspl_random"), "x", 3.5, True),
    "restricted network": ("restricted", (CLUSTERING, "aspl"), "^", 3.2, False),
}


def small_world_figure(tables: Tables) -> Figure:
    figure, panels = mode_panels(2)
    table, keys = coloured(tables["small_world"], tables["books"]), []
    for name, (network, columns, marker, size, is_filled) in SERIES.items():
        style = {"marker": marker, "ms": size, "ls": "", "mew": 0.6}
        style |= {"fillstyle": "full" if is_filled else "none"}
        keys.append(Line2D([], [], color="black", label=name, **style))  # type: ignore[arg-type]
        for row, column in zip(panels, columns, strict=True):
            for axes, mode in zip(row, MODE_NAMES, strict=True):
                for colour, rows in rows_of(table, mode=mode, network=network).groupby("colour"):
                    axes.plot(rows["component_nodes"], rows[column], color=colour, **style)
    for axes, directions in zip(panels.flat, ("xy", "xy", "x", "x"), strict=True):
        set_logarithmic(axes, directions)
        axes.set_xlabel("number of nodes $N$")
    panels[0, 0].set_ylabel("mean local clustering $C$")
    panels[1, 0].set_ylabel("average shortest path length $L$")
    add_legend(figure, tables["books"], keys)
    return figure
