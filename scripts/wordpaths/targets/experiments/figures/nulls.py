"""L(N) of the null texts."""

from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import counted
from wordpaths.plotting.style import COLOURS, curve_panels, label, set_title
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.text.languages.codes import language_name

# Dashed texts have no marks.
LINES = {
    "book": ("as written", "black", "-"),
    "words": ("marks removed", "black", "--"),
    "shuffled": ("words shuffled", COLOURS[0], "-"),
    "shuffled_words": ("words shuffled, marks removed", COLOURS[0], "--"),
    "moved_marks": ("marks moved", COLOURS[1], "-."),
    "without_matched": ("one word removed for each mark", COLOURS[2], "-."),
    "without_commonest": ("commonest words removed", COLOURS[3], ":"),
}
PANELS = {
    "order": ("book", "words", "shuffled", "shuffled_words", "moved_marks"),
    "frequency": ("book", "words", "without_matched", "without_commonest"),
}


def null_curves_figure(tables: ExperimentTables) -> Figure:
    figure, panels = curve_panels(len(tables.languages), extra_inches=0.5)
    handles = {}
    for row, language in zip(panels, tables.languages, strict=True):
        for axes, (topic, variants) in zip(row, PANELS.items(), strict=True):
            for variant in variants:
                curve = rows_of(tables.mean_curves, language=language, variant=variant)
                name, colour, style = LINES[variant]
                nodes, aspl, spread = curve["nodes"], curve["aspl"], curve["seed_sd"]
                (handles[name],) = axes.plot(nodes, aspl, color=colour, ls=style)
                axes.fill_between(
                    nodes, aspl - spread, aspl + spread, color=colour, alpha=0.25, lw=0
                )
            books = curve["books"].iloc[0]
            name = label(language_name(language), 24)
            set_title(axes, f"{name}, {counted(books, 'book')}: controls for {topic}")
        row[0].set_ylabel(r"mean path length $\langle L(N)\rangle$")
    figure.legend(list(handles.values()), list(handles), loc="outside lower center", ncols=4)
    return figure
