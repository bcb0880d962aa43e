"""A fitted model on a panel, with the last value and the asymptote marked."""

import pandas as pd
from matplotlib.axes import Axes

from wordpaths.figures.style import COLOURS

FIT_COLOUR = COLOURS[1]
WHOLE_BOOK = r"$L(N_\mathrm{tot})$"


def draw_fit(axes: Axes, fit: pd.Series, line: pd.DataFrame, last: str) -> None:
    """`last` is the symbol for the last value, which is a level: groups end at several sizes."""
    if len(line):
        text = rf"fit, $N$ ≤ {fit['nodes']:,}"
        axes.plot(line["nodes"], line["aspl"], color=FIT_COLOUR, label=text, zorder=4)
    axes.axhline(
        fit["aspl_last"],
        color="black",
        ls=":",
        lw=0.9,
        zorder=2.5,
        label=f"{last} = {fit['aspl_last']:.2f}",
    )
    if pd.isna(fit["asymptote"]):
        text = r"$1/\alpha$ withheld" if len(line) else "too short to fit"
        axes.plot([], [], " ", label=text)
    else:
        low, high = fit["asymptote_low"], fit["asymptote_high"]
        text = rf"$1/\alpha$ = {fit['asymptote']:.2f} ({low:.2f}–{high:.2f})"
        axes.axhline(fit["asymptote"], color=FIT_COLOUR, ls="-.", lw=0.7, label=text)
    axes.legend(loc="upper right")
