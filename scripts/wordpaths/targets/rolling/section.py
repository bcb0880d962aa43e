"""Each book's rolling L, drawn with its chapters."""

from collections.abc import Mapping
from functools import partial
from math import ceil

import pandas as pd
from matplotlib.figure import Figure

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import naming
from wordpaths.plotting.style import COLOURS, MODE_NAMES, WIDTH_INCHES, Planned, label
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section

MOST_ON_THE_PAGE = 50
MOST_NUMBERED = 20  # chapters
CAPTION = (
    "L of the network of {nodes:,} nodes that grows from each starting point, drawn at the middle "
    "of its stretch. Neighbouring stretches overlap, and the bar shows a typical one's length."
)


def rolling_section(
    rolling: pd.DataFrame, chapters: pd.DataFrame, titles: Mapping[str, str]
) -> Section:
    figures = {
        str(book): Planned(
            partial(rolling_figure, titles[str(book)], rows, rows_of(chapters, book=str(book))),
            CAPTION.format(nodes=rows["nodes"].iloc[0]) * (index < MOST_ON_THE_PAGE),
        )
        for index, (book, rows) in enumerate(rolling.groupby("book", sort=False))
    }
    summary = rolling.groupby(["book", "mode", "nodes"], sort=False)["aspl"].agg(
        ["mean", "std", "min", "max"]
    )
    summary = summary.reset_index().assign(book=lambda table: table["book"].map(titles))
    paragraphs = [
        f"The first {MOST_ON_THE_PAGE} books are shown; figures/ has all."
        * (len(figures) > MOST_ON_THE_PAGE),
        naming("Too short", (title for book, title in titles.items() if book not in figures)),
    ]
    tables = [
        grid(summary, "How L varies along each book. The file has every stretch.", "rolling.tsv")
    ]
    return Section("L along each book", [], paragraphs, tables, figures, titles.values())


def rolling_figure(title: str, rolling: pd.DataFrame, chapters: pd.DataFrame) -> Figure:
    figure = Figure((WIDTH_INCHES, 2.7), layout="constrained")
    axes = figure.subplots()
    for (mode, name), colour in zip(MODE_NAMES.items(), COLOURS, strict=False):
        rows = rows_of(rolling, mode=mode)
        axes.plot((rows["start"] + rows["end"]) / 2000, rows["aspl"], c=colour, lw=0.7, label=name)
    starts = chapters["start"] / 1000
    across = axes.get_xaxis_transform()
    axes.vlines(starts, 0, 1, transform=across, color="0.85", lw=0.4, zorder=0)
    length = (rolling["end"] - rolling["start"]).median() / 1000
    left = rolling["end"].max() / 100_000
    axes.hlines(0.04, left, left + length, transform=across, color="black", lw=2)
    axes.set(xlim=(0, rolling["end"].max() / 1000), xlabel="thousands of words")
    axes.set_ylabel(f"$L$ at $N$ = {rolling['nodes'].iloc[0]:,}")
    axes.margins(y=0.12)
    axes.tick_params(top=False)
    if len(chapters):
        step, top = ceil(len(chapters) / MOST_NUMBERED), axes.secondary_xaxis("top")
        top.set_xticks(starts[::step], list(map(str, chapters["chapter"][::step])))
        top.set_xlabel("chapter")
    figure.suptitle(label(title, 100), fontsize=8, x=0.01, ha="left")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
