"""Effects on L at one network size."""

from itertools import cycle
from math import ceil
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import counted
from wordpaths.plotting.style import COLOURS, MARKERS, ROW_INCHES, WIDTH_INCHES, label, set_title
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.targets.experiments.variants import EQUAL_MARKS_PER_WORD
from wordpaths.text.languages.codes import language_name

NULL_NAMES = {
    "marks": "marks as written",
    "moved_marks": "marks in random places",
    "marks_in_shuffled": "marks between shuffled words",
    "equal_density": f"{100 * EQUAL_MARKS_PER_WORD:g} marks per 100 words",
    "matched_words": "one word for each mark",
    "commonest_words": "commonest words, as many tokens",
}
MARK_NAMES = {
    ",": "comma",
    ".": "full stop",
    "!": "exclamation mark",
    "?": "question mark",
    ";": "semicolon",
    ":": "colon",
    "…": "ellipsis",
    "、": "enumeration comma",
    "¶": "paragraph end",
    '"': "quotation marks",
    "(": "brackets",
    "—": "dashes",
}
MARK_SERIES = {"mark_alone": "as the only mark", "mark_removed": "beside all other marks"}
MAX_MARKS = 6
ERROR_BARS: dict[str, Any] = {"elinewidth": 0.7, "capsize": 1.5, "capthick": 0.7}


def error_bars(rows: pd.DataFrame, column: str) -> np.ndarray:
    return np.array([rows[column] - rows["low"], rows["high"] - rows[column]]).clip(0)


def language_panels(tables: ExperimentTables) -> tuple[Figure, dict[str, Axes]]:
    """A panel of bars for each language, with a scale of its own: they can differ tenfold."""
    count = len(tables.languages)
    rows, columns = ceil(count / 2), min(count, 2)
    figure = Figure(
        (WIDTH_INCHES * (1 if columns == 2 else 0.65), ROW_INCHES * rows), layout="constrained"
    )
    panels = {}
    for index, language in enumerate(tables.languages):
        panels[language] = axes = figure.add_subplot(rows, columns, index + 1)
        books = rows_of(tables.main_effects, language=language, effect="marks")["books"].iloc[0]
        name = label(language_name(language), 24)
        set_title(axes, f"{name}, {counted(books, 'book')}")
        axes.set_xlabel(f"shortening of $L$ at $N$ = {tables.main_size:,}")
        axes.axvline(0, color="black", lw=0.6)
        axes.tick_params(left=False, right=False)
        axes.invert_yaxis()
    return figure, panels


def draw_bars(axes: Axes, places: np.ndarray, rows: pd.DataFrame, **style: Any) -> None:
    errors = error_bars(rows, "value")
    axes.barh(places, rows["value"], xerr=errors, error_kw=ERROR_BARS, **style)


def nulls_figure(tables: ExperimentTables) -> Figure:
    figure, panels = language_panels(tables)
    for index, (language, axes) in enumerate(panels.items()):
        rows = rows_of(tables.main_effects, language=language, mark="").set_index("effect")
        places = np.arange(len(NULL_NAMES))
        colours = ["0.7" if name.endswith("_words") else COLOURS[5] for name in NULL_NAMES]
        draw_bars(axes, places, rows.reindex(NULL_NAMES), height=0.65, color=colours)
        axes.set_yticks(places, [] if index % 2 else list(NULL_NAMES.values()))
    return figure


def marks_figure(tables: ExperimentTables) -> Figure:
    figure, panels = language_panels(tables)
    handles: dict[str, Any] = {}
    for language, axes in panels.items():
        rows = rows_of(tables.main_effects, language=language)
        marks = (
            rows_of(rows, effect="mark_alone")
            .set_index("mark")["value"]
            .abs()
            .nlargest(MAX_MARKS)
            .index
        )
        places = np.arange(len(marks))
        for (effect, name), shift, colour in zip(
            MARK_SERIES.items(), (-0.19, 0.19), (COLOURS[5], COLOURS[1]), strict=True
        ):
            some = rows_of(rows, effect=effect).set_index("mark").reindex(marks)
            draw_bars(axes, places + shift, some, height=0.38, color=colour)
            handles[name] = Patch(color=colour)
        whole = rows_of(rows, effect="marks")["value"].iloc[0]
        handles["all marks together"] = axes.axvline(whole, color="black", ls="--", lw=0.8)
        axes.set_yticks(places, [label(MARK_NAMES.get(mark, mark)) for mark in marks])
    figure.legend(list(handles.values()), list(handles), loc="outside lower center", ncols=3)
    return figure


def density_figure(tables: ExperimentTables) -> Figure:
    figure = Figure((WIDTH_INCHES, ROW_INCHES + 0.2), layout="constrained")
    relative, absolute = figure.subplots(1, 2, sharey=True)
    for language, colour, marker in zip(tables.languages, cycle(COLOURS), cycle(MARKERS)):
        rows = rows_of(tables.main_density, language=language)
        style: dict[str, Any] = {"color": colour, "marker": marker}
        is_natural, name = rows["factor"] == 1, label(language_name(language), 24)
        for axes, column in ((relative, "factor"), (absolute, "marks_a_word")):
            errors = error_bars(rows, "aspl")
            axes.errorbar(
                rows[column], rows["aspl"], errors, ms=3, label=name, **style, **ERROR_BARS
            )
            natural = rows[is_natural]
            axes.plot(natural[column], natural["aspl"], ms=4.5, mfc="white", zorder=3, **style)
    set_title(relative, "by relative density")
    set_title(absolute, "by absolute density")
    relative.set_xlabel("number of marks, as a multiple of the book's")
    absolute.set_xlabel("marks per word")
    relative.set_ylabel(f"mean path length $L$ at $N$ = {tables.main_size:,}")
    relative.legend()
    absolute.tick_params(labelleft=True)
    return figure
