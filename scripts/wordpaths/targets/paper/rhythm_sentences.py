"""The laws of punctuation, in words."""

from collections.abc import Iterator

import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.captions import sentences
from wordpaths.report.sentences import Row, with_interval
from wordpaths.text.languages.codes import language_name


def rhythm_sentences(tables: Tables) -> list[str]:
    return [*on_explanations(tables["effect_explained"]), *on_laws(tables["interval_means"])]


def on_laws(means: pd.DataFrame) -> Iterator[str]:
    means = rows_of(means, kind="language", marks="all").dropna(subset="mean")
    for language, rows in means.groupby("language"):
        value = {
            row["quantity"]: with_interval(row["mean"], row["low"], row["high"])
            for row in rows.to_dict("records")
        }
        if "p" in value:
            yield sentences(
                f"In {language_name(str(language))}, the words between marks have p = {value['p']} "
                f"and β = {value['beta']}, and stray from that law by {value['ks_distance']}.",
                f"Their Hurst exponent is {value['hurst']}. It exceeds that of shuffled series by "
                f"{value['hurst_excess']}, and the multifractal width does by "
                f"{value['width_excess']}."
                if "hurst" in value
                else "",
            )


def on_explanations(table: pd.DataFrame) -> Iterator[str]:
    names = {"all books": "all books", "languages": "the languages' means"}
    models = table.dropna(subset="r2").drop_duplicates(["across", "model"])
    ordered = models.sort_values("across", key=lambda one: ~one.isin(names), kind="stable")
    for across, rows in ordered.groupby("across", sort=False):
        share = {row["model"]: percent(row) for row in rows.to_dict("records")}
        where = names.get(str(across)) or f"the books in {language_name(str(across))}"
        if {"density", "regularity"} <= share.keys():
            yield sentences(
                f"Across {where}, the density of marks explains {share['density']} of the variance "
                f"in their effect on L, and their regularity {share['regularity']}.",
                f"Together they explain {share['both']}." if "both" in share else "",
                f"Of what the richness of vocabulary leaves, they explain {held}."
                if (held := share.get("both, at equal richness"))
                else "",
            )


def percent(row: Row) -> str:
    return f"{row['r2']:.0%} ({row['r2_low']:.0%} to {row['r2_high']:.0%})"
