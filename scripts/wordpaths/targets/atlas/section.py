"""The atlas's figure, and what it shows."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from adjustText import adjust_text
from matplotlib.figure import Figure

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.captions import on_intervals, sentences
from wordpaths.plotting.style import COLOURS, MARKERS, WIDTH_INCHES, Planned, label, set_title
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section
from wordpaths.report.sentences import with_interval
from wordpaths.targets.atlas.tables import FORMS, LEMMAS, NO_ARTICLES
from wordpaths.text.languages.codes import language_name


def atlas_section(tables: Tables) -> Section:
    atlas = tables["atlas"].assign(language=tables["atlas"]["language"].map(language_name))
    drawn, tests = atlas.dropna(subset="effect"), tables["explanations"]
    if drawn.empty:
        return Section("Atlas", [], ["No original of a known language is long enough."], [], {}, [])
    caption = sentences(
        f"How much longer paths are without punctuation at {drawn['nodes'].iloc[0]:,} nodes, (a) "
        "in each language and (b) against the share of its commonest word.",
        on_intervals("Bars", drawn),
    )
    paragraphs = list(findings(drawn, tests))
    return Section(
        "Atlas",
        paragraphs[:1],
        paragraphs,
        [
            grid(
                atlas,
                "Each language's means, and the effect's 95% interval.",
                "../tables/atlas.tsv",
            ),
            grid(
                tests, "What explains the effect, with languages as the units.", "explanations.tsv"
            ),
        ],
        {"atlas": Planned(partial(atlas_figure, drawn), caption)},
        drawn["language"],
    )


def findings(atlas: pd.DataFrame, tests: pd.DataFrame) -> Iterator[str]:
    """`atlas` has the languages' names."""
    for form in (FORMS, LEMMAS):
        if len(rows := rows_of(atlas, form=form).sort_values("effect")):
            ends = rows.iloc[[0, -1]].drop_duplicates("language").itertuples()
            amounts = (
                f"{with_interval(one.effect, one.low, one.high)} in {one.language}" for one in ends
            )
            yield (
                f"By {form}, paths at {rows['nodes'].iloc[0]:,} nodes are longer without "
                f"punctuation by {'between ' * (len(rows) > 1)}{' and '.join(amounts)}."
            )
    found = {row["test"]: row for row in tests.to_dict("records")}
    amount = {
        name: with_interval(row["estimate"], row["low"], row["high"]) for name, row in found.items()
    }
    if found:
        share, richness = found["slope on top_word_share"], found["slope on sttr"]
        yield (
            f"Over {share['languages']} languages, the share of the commonest word accounts for "
            f"{share['r2']:.0%} of the variance in the effect (p = {share['p']:.2g}), and the "
            f"richness of vocabulary for {richness['r2']:.0%} (p = {richness['p']:.2g})."
        )
    if "lacks articles" in found:
        yield (
            f"Languages without articles exceed the others by {amount['lacks articles']}. With the "
            "others' articles deleted, that is "
            f"{amount["lacks articles, once the others' are deleted"]}."
        )


def atlas_figure(atlas: pd.DataFrame) -> Figure:
    forms = rows_of(atlas, form=FORMS).sort_values("effect")
    languages = forms["language"].tolist()
    figure = Figure((WIDTH_INCHES, max(2.8, 1 + 0.24 * len(languages))), layout="constrained")
    left, right = figure.subplots(1, 2)
    for index, form in enumerate((FORMS, LEMMAS, NO_ARTICLES)):
        rows = rows_of(atlas[atlas["language"].isin(languages)], form=form)
        places = rows["language"].map(languages.index).astype(float) + 0.24 * (index - 1)
        left.hlines(places, rows["low"], rows["high"], color=COLOURS[index], lw=0.8)
        name = form if len(rows) else None
        left.plot(rows["effect"], places, MARKERS[index], c=COLOURS[index], ms=3, label=name)
    left.set_yticks(np.arange(len(languages)), [label(name, 20) for name in languages])
    left.set(ylim=(len(languages) - 0.5, -0.5), xlabel="rise in $L$ without punctuation")
    left.set_xlim(left=min(0, left.get_xlim()[0]))
    left.legend(loc="upper right", handletextpad=0)
    set_title(left, f"at $N$ = {forms['nodes'].iloc[0]:,}")
    shares = 100 * forms["top_word_share"]
    right.vlines(shares, forms["low"], forms["high"], color=COLOURS[0], lw=0.6, alpha=0.5)
    right.plot(shares, forms["effect"], MARKERS[0], c=COLOURS[0], ms=3)
    right.set(xlabel="commonest word, % of all words", ylabel="rise in $L$ without punctuation")
    right.margins(0.12)
    set_title(right, "by word forms")
    figure.draw_without_rendering()
    points = zip(shares, forms["effect"], languages, strict=True)
    names = [right.text(x, y, label(name, 20), size=7) for x, y, name in points]
    adjust_text(names, ax=right, iter_lim=100)
    return figure
