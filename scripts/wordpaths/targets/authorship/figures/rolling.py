"""The attribution along a disputed text."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from wordpaths.plotting.style import WIDTH_INCHES, one_line
from wordpaths.targets.authorship.figures.authors import AUTHOR_COLOURS, author_styles

MAX_NAMED = 5
DASHES = ("-", (0, (4, 1)), (0, (1, 1)), (0, (4, 1, 1, 1)), (0, (7, 1.5)))
OTHERS = "0.78"


def rolling_figure(books: pd.DataFrame, rolling: pd.DataFrame) -> Figure:
    """The candidates' leads, below a band in the colour of the one who is ahead."""
    leads = rolling.pivot(index=["start", "end"], columns="candidate", values="lead")
    middles = [(start + end) / 2 for start, end in leads.index]
    record = pd.DataFrame({"won": (leads > 0).sum(), "lead": leads.mean()})
    named = list(record.sort_values(["won", "lead"], ascending=False).index[:MAX_NAMED])
    colours = distinct_colours(books, named)
    figure = Figure((WIDTH_INCHES, 3), layout="constrained")
    band, axes = figure.subplots(2, sharex=True, height_ratios=[1, 12])
    step = middles[1] - middles[0] if len(middles) > 1 else 2 * middles[0]
    ahead = [colours.get(name, OTHERS) for name in leads.idxmax(axis=1)]
    band.bar(middles, 1, step, color=ahead, linewidth=0, antialiased=False)
    band.set(ylim=(0, 1), yticks=[])
    band.set_ylabel("ahead", rotation=0, ha="right", va="center")
    band.tick_params(length=0)
    title = books.set_index("book").loc[rolling["book"].iloc[0], "title"]
    start, end = leads.index[0]
    band.set_title(f"{one_line(str(title), 70)}: windows of {end - start:,} tokens")
    marker = "o" if len(middles) == 1 else ""
    lines = [
        axes.plot(middles, leads[name], c=colours[name], ls=dashes, marker=marker, zorder=3)[0]
        for name, dashes in zip(named, DASHES, strict=False)
    ]
    names = [one_line(name, 24) for name in named]
    if len(leads.columns) > len(named):
        lines += axes.plot(middles, leads.drop(columns=named), c=OTHERS, lw=0.5, marker=marker)[:1]
        names.append("other candidates")
    axes.axhline(0, color="black", linewidth=0.5)
    axes.set(xlim=(0, rolling["end"].max()), xlabel="middle of the window (tokens)")
    axes.set_ylabel("lead over the best other candidate")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    figure.legend(
        lines, names, loc="outside lower center", ncols=len(names) if len(names) < 6 else 3
    )
    return figure


def distinct_colours(books: pd.DataFrame, names: list[str]) -> dict[str, str]:
    """Those of the other figures, as far as they differ."""
    styles = author_styles(books)
    owners = {styles[name]["color"]: name for name in reversed(names) if name in styles}
    colours = {name: colour for colour, name in owners.items()}
    free = (colour for colour in AUTHOR_COLOURS if colour not in owners)
    return {name: colours.get(name) or next(free) for name in names}
