"""What the growth curves show, in words."""

from collections.abc import Iterator

import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.captions import left_out_of, naming, on_intervals, sentences
from wordpaths.report.sentences import with_interval
from wordpaths.study.measure_names import OF_GROWTH
from wordpaths.text.languages.codes import language_name

MAX_LANGUAGES = MAX_PAIRS = 4


def growth_paragraphs(tables: Tables) -> Iterator[str]:
    means = rows_of(tables["growth_effects"], kind="language").dropna(subset="mean")
    titles = tables["books"].set_index("book")["title"]
    if len(means):
        yield sentences(
            f"Growing networks are compared at {means['nodes'].iloc[0]:,} nodes.",
            on_intervals("Ranges in brackets", means),
            naming("Left out, as too short", titles[left_out_of(means)]),
            "The table has the other languages." * (means["language"].nunique() > MAX_LANGUAGES),
        )
    by_books = means.sort_values("books", ascending=False, kind="stable")
    for language in by_books["language"].unique()[:MAX_LANGUAGES]:
        rows = rows_of(means, language=language)
        yield (
            f"In {language_name(language)}, removing the marks changes "
            f"{changes(rows_of(rows, quantity='effect'))}. With marks, the words' real order, "
            f"against a random one, changes {changes(rows_of(rows, quantity='order_tokens'))}."
        )
    marked = rows_of(tables["growth_translations"], mode="tokens").dropna(subset="difference")
    pairs = list(marked.groupby(["original", "translation"]))
    for (original, translation), rows in pairs[:MAX_PAIRS]:
        values = "; ".join(
            f"{OF_GROWTH[row['measure']]} from {row['mean_original']:.3g} to "
            f"{row['mean_translation']:.3g}".replace("-", "−")
            for row in rows.to_dict("records")
        )
        yield (
            f"From {titles[original]} to its translation {titles[translation]}, with marks at "
            f"{rows['nodes'].iloc[0]:,} nodes: {values}. One pair gives no interval."
        )
    if len(pairs) > MAX_PAIRS:
        yield f"The table has all {len(pairs)} pairs."


def changes(rows: pd.DataFrame) -> str:
    return "; ".join(
        f"{OF_GROWTH[row['measure']]} by {with_interval(row['mean'], row['low'], row['high'])}"
        for row in rows.to_dict("records")
    )
