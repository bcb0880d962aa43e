"""A book's mesoscopic network beside that of its shuffled paragraphs."""

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import WIDTH_INCHES, label, set_title


def mesoscopic_figure(tables: Tables, title: str) -> Figure:
    figure = Figure((WIDTH_INCHES, 3.4), layout="constrained")
    panels = figure.subplots(1, 2)
    names = {"book": label(title, 50), "shuffled": "its paragraphs shuffled"}
    for axes, (order, name) in zip(panels, names.items(), strict=True):
        set_title(axes, name)
        nodes = rows_of(tables["passages"], order=order)
        places = nodes[["x", "y"]].to_numpy()
        links = rows_of(tables["passage_links"], order=order)[["earlier", "later"]].to_numpy(int)
        axes.add_collection(LineCollection(places[links], color="0.65", lw=0.4, zorder=0))
        size = 18 if len(nodes) > 80 else 36
        points = axes.scatter(*places.T, size, nodes["position"], vmin=0, vmax=1, ec="0.2", lw=0.3)
        axes.set_aspect("equal", adjustable="datalim")
        axes.set_axis_off()
    name = "position in the text"
    figure.colorbar(points, ax=panels, label=name, format=PercentFormatter(1), aspect=30)
    return figure
