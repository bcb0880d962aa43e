"""What all figures share: sizes for a journal's page, labels, and saving."""

import textwrap
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordpaths.logs import with_progress
from wordpaths.plotting.captions import first_few
from wordpaths.plotting.fonts import drawable, families_for

SAMPLE_NOTE = "Model-written sample texts, not real literature"
X_LABEL, Y_LABEL = "number of nodes $N$", "average shortest path length $L(N)$"
WIDTH_INCHES = 7.0  # two columns
ROW_INCHES = 2.55
MAX_NAMED = 10
NOTE_CHARACTERS_PER_INCH = 17
# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "os^Dv<>PX*"
MODE_NAMES = {"tokens": "with punctuation", "words": "without punctuation"}
MODE_LINES = {"tokens": "-", "words": "--"}
STYLE: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.titlelocation": "left",
    "axes.titley": 1.0,  # or matplotlib measures every tick to find it
    "axes.linewidth": 0.6,
    "legend.fontsize": 7,
    "legend.frameon": False,
    "lines.linewidth": 1.1,
    "mathtext.fontset": "stixsans",
    "xtick.direction": "in",
    "ytick.direction": "in",
    "xtick.top": True,
    "ytick.right": True,
    "pdf.fonttype": 42,  # journals refuse Type 3
    "savefig.dpi": 300,
}


@contextmanager
def journal_style(users_texts: Iterable[str]) -> Iterator[None]:
    """Draw and save inside this. A user's own matplotlibrc has no say."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        families = families_for("".join(sorted(set("".join(users_texts)))))
        matplotlib.rcParams.update(STYLE | {"font.family": families})
        yield


def label(text: str, width: int = 56, max_lines: int = 2) -> str:
    """A user's text as it was typed, never as mathematics, on a few lines."""
    text = drawable(text, matplotlib.rcParams["font.family"])
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    characters = width * len(text) // (len(text) + wide) if text else width
    lines = textwrap.wrap(text, characters)
    if len(lines) > max_lines:
        lines[max_lines - 1 :] = [lines[max_lines - 1][: characters - 1] + "…"]
    return "\n".join(lines).replace("$", r"\$")


def nth_style(index: int) -> dict[str, Any]:
    """A colour and a marker that come together again only after seventy others."""
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % len(MARKERS)]}


def token_label(token: str) -> str:
    """A mark goes in brackets, since a bare stop is a speck."""
    return label(token if any(map(str.isalnum, token)) else f"[{token}]", 14)


def curve_panels(rows: int, extra_inches: float = 0) -> tuple[Figure, np.ndarray]:
    """Two columns of panels for L(N), all on the same scales."""
    figure = Figure((WIDTH_INCHES, ROW_INCHES * rows + extra_inches), layout="constrained")
    panels = figure.subplots(rows, 2, sharex=True, sharey=True, squeeze=False)
    for axes in panels.flat:
        axes.set_xscale("log")
        axes.yaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10]))
        axes.tick_params(labelleft=True, labelbottom=True)
    for axes in panels[-1]:
        axes.set_xlabel(X_LABEL)
    for axes in panels[:, 0]:
        axes.set_ylabel(Y_LABEL)
    return figure, panels


def leave_room_for_legends(figure: Figure) -> None:
    """Raises the panels' shared scale until no curve runs under a legend."""
    figure.draw_without_rendering()
    bottom, top = 0.9, figure.axes[0].get_ylim()[1]
    for axes in figure.axes:
        if (legend := axes.get_legend()) is None:
            continue
        box = legend.get_window_extent()
        left = axes.transData.inverted().transform(box.min)[0]
        free = max(axes.transAxes.inverted().transform(box.min)[1] - 0.01, 0.3)
        for line in axes.lines:
            nodes, aspl = np.asarray(line.get_xydata()).T
            if len(nodes) and nodes[-1] > left:
                highest = max(np.interp(left, nodes, aspl), aspl[nodes > left].max())
                top = max(top, bottom + (highest - bottom) / free)
    figure.axes[0].set_ylim(bottom, top)


def set_title(axes: Axes, text: str) -> None:
    index = axes.get_figure(root=True).axes.index(axes)  # type: ignore[union-attr]
    axes.set_title(f"({chr(ord('a') + index) if index < 26 else index + 1}) {text}")


def name_left_out(figure: Figure, reason: str, titles: list[str]) -> None:
    """Below the panels, in a taller figure. The caption names more of them."""
    if not titles:
        return
    names = "; ".join(first_few(titles, MAX_NAMED))
    width = round(NOTE_CHARACTERS_PER_INCH * figure.get_figwidth())
    text = label(f"{reason}: {names}", width, max_lines=MAX_NAMED)
    figure.supxlabel(text, fontsize=7, x=0.01, ha="left")
    figure.set_figheight(figure.get_figheight() + 0.12 * len(text.splitlines()))


def one_line(text: str, width: int) -> str:
    first, *rest = label(text, width).split("\n")
    return first + "..." * bool(rest)  # the font's own ellipsis is Chinese, at half height


class Planned(NamedTuple):
    """A figure and its caption are planned together, so that the two cannot disagree."""

    draw: Callable[[], Figure]
    caption: str = ""


def save_figures(
    figures: Mapping[str, Planned],
    folder: Path,
    users_texts: Iterable[str],
    is_sample: bool,
    processes: int = 1,
) -> None:
    """By their names, as PDF and PNG. With no date inside, equal figures are equal files."""

    def save(names: list[str]) -> None:
        for name in with_progress(names, len(names)):
            figure = figures[name].draw()
            if is_sample:
                figure.suptitle(SAMPLE_NOTE, fontsize=7, color="0.35", x=0.99, ha="right")
            # Laid out once. While a figure has an engine, each saving draws it twice.
            if engine := figure.get_layout_engine():
                figure.set_dpi(STYLE["savefig.dpi"])
                engine.execute(figure)
                figure.set_layout_engine(None)
            figure.savefig(folder / f"{name}.png", pil_kwargs={"compress_level": 3})
            figure.savefig(folder / f"{name}.pdf", metadata={"CreationDate": None})

    folder.mkdir(parents=True, exist_ok=True)
    with journal_style(users_texts):
        # Forks, since matplotlib has no threads and a planned figure cannot be pickled.
        own, *others = (list(figures)[first::processes] for first in range(processes))
        helpers = [get_context("fork").Process(target=save, args=[some]) for some in others if some]
        for helper in helpers:
            helper.start()
        try:
            save(own)
        finally:
            for helper in helpers:
                helper.join()
        if any(helper.exitcode for helper in helpers):
            raise RuntimeError("A figure could not be drawn. Run with --cores 1 to see why.")
