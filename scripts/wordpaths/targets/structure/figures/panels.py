"""What the figures of structure share: panels for the two modes, and a colour for each language."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import AutoLocator, LogLocator, NullFormatter

from wordpaths.plotting.style import COLOURS, MODE_NAMES, ROW_INCHES, WIDTH_INCHES, label, set_title
from wordpaths.text.languages.codes import language_name


def mode_panels(rows: int) -> tuple[Figure, np.ndarray]:
    """A column for each mode, with the same scales along a row."""
    figure = Figure((WIDTH_INCHES, ROW_INCHES * rows + 0.3), layout="constrained")
    panels = figure.subplots(rows, 2, sharex="row", sharey="row", squeeze=False)
    for axes, name in zip(panels.flat, cycle(MODE_NAMES.values())):
        set_title(axes, name)
    return figure, panels


def set_logarithmic(axes: Axes, directions: str = "xy") -> None:
    """Call it after drawing. An axis with nothing positive on it stays linear."""
    for name in directions:
        axis = getattr(axes, f"{name}axis")
        if not axis.get_data_interval()[1] > 0:
            continue
        axes.set(**{f"{name}scale": "log"})
        axis.set_minor_formatter(NullFormatter())
        low, high = axis.get_view_interval()
        if high < 50 * low:  # too short to be labelled by powers of ten
            is_narrow = high < 5 * low
            axis.set_major_locator(AutoLocator() if is_narrow else LogLocator(subs=(1, 2, 5)))
            axis.set_major_formatter("{x:,g}")


def language_colours(books: pd.DataFrame) -> dict[str, str]:
    """English and Chinese have the same colours in every study."""
    present = books["language"].unique()
    colours = dict(zip(dict.fromkeys(["en", "zh", *present]), cycle(COLOURS)))
    return {language: colours[language] for language in present}


def coloured(table: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    """The table with each book's `colour`."""
    colours = books.set_index("book")["language"].map(language_colours(books))
    return table.assign(colour=table["book"].map(colours))


def book_lines(table: pd.DataFrame, books: pd.DataFrame) -> Iterator[tuple[pd.DataFrame, dict]]:
    """Each book's rows and line style. Many lines are fainter than few."""
    alpha = float(np.clip(3 / len(books) ** 0.5, 0.2, 0.9))
    for _, rows in coloured(table, books).groupby("book"):
        yield rows, {"color": rows["colour"].iloc[0], "alpha": alpha, "linewidth": 0.7}


def add_legend(figure: Figure, books: pd.DataFrame, more: Sequence[Line2D] = ()) -> None:
    keys = [
        Line2D([], [], color=colour, linewidth=2, label=label(language_name(language)))
        for language, colour in language_colours(books).items()
    ]
    figure.legend(handles=[*keys, *more], loc="outside lower center", ncols=6, columnspacing=1.4)
