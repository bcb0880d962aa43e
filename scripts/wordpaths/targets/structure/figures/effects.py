"""What punctuation and translation do to each measure."""

from collections.abc import Iterator
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import COLOURS, MODE_LINES, MODE_NAMES, WIDTH_INCHES, label, set_title
from wordpaths.targets.structure.figures.panels import add_legend, coloured

MEASURES = {
    "mean_degree": "mean degree",
    "aspl": "path length $L$",
    "mean_local_clustering": "mean local clustering $C$",
    "transitivity": "transitivity",
    "small_world_index": r"small-world index $\sigma$",
    "small_world_index_same_degrees": r"$\sigma$ against same degrees",
    "assortativity": "assortativity",
    "modularity": "modularity",
    "clustering_slope": "slope of $C(k)$",
    "exponent_high": r"kernel's exponent $\gamma_2$",
    "restricted_aspl": "restricted $L$",
    "restricted_mean_local_clustering": "restricted $C$",
}


def measure_panels(figure: Figure) -> Iterator[tuple[Axes, str]]:
    for axes, (measure, name) in zip(figure.subplots(3, 4).flat, MEASURES.items(), strict=True):
        set_title(axes, name)
        axes.title.set_fontsize(7)
        axes.tick_params(labelsize=7)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 4, 5, 10], min_n_ticks=3))
        yield axes, measure


def say_empty(axes: Axes) -> None:
    axes.set(xticks=[], yticks=[])
    axes.text(0.5, 0.5, "not defined", color="0.4", ha="center", transform=axes.transAxes)


def punctuation_figure(tables: Tables) -> Figure:
    figure = Figure((WIDTH_INCHES, 5.7), layout="constrained")
    effects = coloured(tables["punctuation_effects"].dropna(), tables["books"])
    for index, (axes, measure) in enumerate(measure_panels(figure)):
        axes.set_xlabel(MODE_NAMES["words"] if index >= 8 else "")
        axes.set_ylabel("" if index % 4 else MODE_NAMES["tokens"])
        rows = rows_of(effects, measure=measure)
        if rows.empty:
            say_empty(axes)
            continue
        axes.scatter(rows["words"], rows["tokens"], s=9, c=rows["colour"], alpha=0.8, lw=0)
        ends = (*axes.get_xlim(), *axes.get_ylim())
        margin = 0.04 * (max(ends) - min(ends))
        limits = min(ends) - margin, max(ends) + margin
        axes.plot(limits, limits, color="0.5", lw=0.6, zorder=0)
        axes.set(xlim=limits, ylim=limits)
    add_legend(figure, tables["books"])
    return figure


def translation_figure(tables: Tables) -> Figure:
    """A colour for each pair while there are enough, and otherwise for the original's language."""
    figure = Figure((WIDTH_INCHES, 5.4), layout="constrained")
    books, effects = tables["books"], tables["translation_effects"]
    effects = coloured(effects.assign(book=effects["original"]), books)
    keys = [
        Line2D([], [], color="0.3", ls=MODE_LINES[mode], label=MODE_NAMES[mode])
        for mode in MODE_LINES
    ]
    pairs = effects.drop_duplicates("translation")
    if len(pairs) <= len(COLOURS):
        colours = dict(zip(pairs["translation"], cycle(COLOURS)))
        effects["colour"] = effects["translation"].map(colours)
        titles = books.set_index("book")["title"]
        for pair in pairs.itertuples():
            name = f"{label(titles[pair.original])} → {label(titles[pair.translation])}"
            keys.append(Line2D([], [], color=colours[pair.translation], lw=2, label=name))
        figure.legend(handles=keys, loc="outside lower center", ncols=2)
    else:
        add_legend(figure, books[books["book"].isin(pairs["original"])], keys)
        figure.legends[0].set_title("colour: language of the original")
    for axes, measure in measure_panels(figure):
        rows = rows_of(effects, measure=measure).dropna()
        for row in rows.itertuples():
            values = row.value_original, row.value_translation
            axes.plot(values, ls=MODE_LINES[row.mode], marker="o", ms=2.5, lw=0.9, color=row.colour)
        axes.set_xticks([0, 1], ["original", "translation"])
        axes.set_xlim(-0.35, 1.35)
        if rows.empty:
            say_empty(axes)
    return figure
