"""The experiments' means over the books of each language."""

import pandas as pd

from wordpaths.io.tables import FITTED_DECIMALS, Tables, rows_of
from wordpaths.stats.means import DECIMALS, difference_of, mean_of
from wordpaths.stats.sizes import curve_end, group_curve
from wordpaths.study.authors import authors_of
from wordpaths.study.books import display_title
from wordpaths.study.table import averaged_books
from wordpaths.targets.experiments.effects import (
    book_effects,
    changes_of_marks,
    density_series,
    over_seeds,
)
from wordpaths.targets.experiments.measuring import FULL_STRIDE_NODES

SMALL_NODES = 100
CURVED_VARIANTS = (
    *("book", "words", "moved_marks", "shuffled", "shuffled_words"),
    *("without_matched", "without_commonest"),
)
GAP_EFFECTS = ("marks", "moved_marks", "marks_in_shuffled", "equal_density")
INTERVAL = ["low", "high", "books", "authors", "unit", "left_out", "note"]


def summarize(study: pd.DataFrame, measured: Tables, are_named: bool) -> dict[str, pd.DataFrame]:
    """All tables by name, from those measured for each book, stacked."""
    books = books_table(study, measured["variants"])
    tables = {name: table for name, table in measured.items() if name != "variants"}
    tables["model_fits"] = with_drawn(books, measured["model_fits"], are_named)
    tables["model_summary"] = model_summary(tables["model_fits"])
    tables["control_matches"] = control_matches(books, measured["controls"])
    return {"books": books} | tables | language_tables(books, measured["variants"])


def language_tables(books: pd.DataFrame, variants: pd.DataFrame) -> dict[str, pd.DataFrame]:
    counted = books[books["counted"]]
    curves = mean_curves(counted, variants)
    largest = curves.groupby("language")["nodes"].max().min()
    main = min(largest, FULL_STRIDE_NODES)
    compared = variants[variants["nodes"].isin({min(main, SMALL_NODES), main, largest})]

    labels = counted[["book", "language"]]
    each = book_effects(compared)
    effects = each.merge(labels)
    # A mark that no book of a language has is not one of its marks.
    has_marks = compared.merge(labels)[["language", "mark"]].drop_duplicates()
    effects = effects.merge(has_marks)
    present = each.merge(compared[["book", "mark"]].drop_duplicates())
    tables = {
        "book_effects": over_seeds(present, ["book", "nodes", "effect", "mark"]),
        "effects": effects_table(effects, counted).assign(
            is_main=lambda rows: rows["nodes"] == main
        ),
        "language_gaps": gaps_table(effects, counted),
        "density": density_table(density_series(compared).merge(labels), counted),
        "optimum": optimum_table(changes_of_marks(compared).merge(labels), counted),
        "mean_curves": curves,
    }
    return {name: table.round(DECIMALS) for name, table in tables.items()}


def books_table(study: pd.DataFrame, variants: pd.DataFrame) -> pd.DataFrame:
    """How much of each book was studied, and whether it is `counted` in its language's means.

    Translations are not, unless their language has nothing else.
    """
    columns = ["book", "title", "author", "language", "translation_of", "translator"]
    studied = variants[variants["variant"] == "book"].groupby("book")[["words", "marks", "nodes"]]
    titled = study.assign(title=list(map(display_title, study.to_dict("records"))))
    books = titled[columns].merge(studied.max().reset_index())
    own = averaged_books(books)
    return books.assign(
        counted=books.index.isin(own.index) | ~books["language"].isin(own["language"])
    )


def control_matches(books: pd.DataFrame, controls: pd.DataFrame) -> pd.DataFrame:
    """Medians of how many words a control removes, and of their tokens over the marks'."""
    rows = books[books["counted"]][["book", "language"]].merge(controls.query("mark_tokens > 0"))
    rows["ratio"] = rows["word_tokens"] / rows["mark_tokens"]
    matches = rows.groupby(["language", "variant", "mark"]).agg(
        books=("book", "size"), token_ratio=("ratio", "median"), words=("words", "median")
    )
    return matches.round(DECIMALS).reset_index()


def mean_curves(books: pd.DataFrame, variants: pd.DataFrame) -> pd.DataFrame:
    """Each language's curves, over the books that a group's curve would keep."""
    rows = variants[variants["variant"].isin(CURVED_VARIANTS)].rename(columns={"aspl": "value"})
    curves = []
    for language, members in books.groupby("language"):
        for variant, some in rows[rows["book"].isin(members["book"])].groupby("variant"):
            averaged = over_seeds(some, ["book", "nodes"]).rename(columns={"value": "aspl"})
            curve = group_curve(members, averaged, curve_end(members))
            kept = some[~some["book"].isin(curve["left_out"].iloc[0].split())]
            curve = curve.merge(over_seeds(kept, ["nodes"])[["nodes", "seed_sd"]])
            curves.append(curve.assign(language=language, variant=variant))
    columns = ["language", "variant", "nodes", "aspl", "sd", "seed_sd", "books", "left_out"]
    return pd.concat(curves)[columns]


def by_book(values: pd.DataFrame, books: pd.DataFrame, language: str) -> pd.Series:
    """The mean over the seeds for each book of the language. Empty for one that has no value."""
    return values.groupby("book")["value"].mean().reindex(rows_of(books, language=language)["book"])


def estimates(values: pd.DataFrame, keys: list[str], books: pd.DataFrame) -> pd.DataFrame:
    """The first of the keys is the language."""
    authors = authors_of(books)
    intervals = pd.DataFrame(
        dict(zip(keys, key, strict=True)) | mean_of(by_book(some, books, key[0]), authors).cells()
        for key, some in values.groupby(keys)
    )
    return over_seeds(values, keys).merge(intervals[[*keys, *INTERVAL]])


def effects_table(effects: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    """`share` is an effect over that of all marks in the same books."""
    keys = ["language", "nodes", "effect", "mark"]
    whole = effects[effects["effect"] == "marks"][["book", "nodes", "value"]]
    paired = effects.merge(whole.rename(columns={"value": "whole"}))
    table = estimates(effects, keys, books).merge(
        paired.groupby(keys)["whole"].mean().reset_index()
    )
    whole_effect = table.pop("whole")
    return table.assign(share=table["value"] / whole_effect.where(whole_effect > 0))


def gaps_table(effects: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    """Each effect in Chinese, minus that in English."""
    rows, authors = [], authors_of(books)
    chosen = effects[effects["effect"].isin(GAP_EFFECTS)]
    for (nodes, effect), some in chosen.groupby(["nodes", "effect"]):
        chinese, english = (by_book(some, books, code) for code in ("zh", "en"))
        if chinese.count() and english.count():
            gap = difference_of(chinese, english, authors)
            rows.append({"nodes": nodes, "effect": effect} | gap.cells())
    return pd.DataFrame(rows, columns=["nodes", "effect", "value", *INTERVAL])


def density_table(series: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    keys = ["language", "nodes", "factor"]
    densities = series.groupby(keys)["marks_a_word"].mean().reset_index()
    return densities.merge(estimates(series, keys, books)).rename(columns={"value": "aspl"})


def optimum_table(changes: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    """At a least L, no change would shorten paths. `shorter_in` counts the books where it does."""
    keys = ["language", "nodes", "variant", "factor"]
    is_shorter = changes.groupby([*keys, "book"])["value"].mean() < 0
    counts = is_shorter.groupby(keys).sum().rename("shorter_in")
    return estimates(changes, keys, books).join(counts, keys)


def with_drawn(books: pd.DataFrame, fits: pd.DataFrame, are_named: bool) -> pd.DataFrame:
    """Books that the user named are all `drawn`. Otherwise one of each language is: that with
    the median error, so that the figure shows neither the model's best nor its worst.
    """
    fits = books[["book", "title", "language", "counted"]].merge(fits)
    ranked = fits[fits["counted"] & (fits["mode"] == "tokens")].sort_values(["rms_error", "book"])
    typical = [some["book"].iloc[len(some) // 2] for _, some in ranked.groupby("language")]
    return fits.assign(drawn=fits["book"].isin(typical) | are_named)


def model_summary(fits: pd.DataFrame) -> pd.DataFrame:
    """Counts of books, and medians of the model's excess over a book or its ratio to it."""
    fits = fits[fits["counted"]]
    excess = fits["model_aspl"] - fits["book_aspl"]
    counts = {"books": 1, "above_book": excess > 0, "linear": fits["c1"] == 0}
    medians = {
        "excess": excess,
        "peak_excess": fits["model_aspl_max"] - fits["book_aspl_max"],
        "hub_ratio": fits["model_largest_degree"] / fits["book_largest_degree"],
        "edge_ratio": fits["model_edges"] / fits["book_edges"],
    } | {name: fits[name] for name in ("book_degree_exponent", "model_degree_exponent")}
    groups = fits.assign(**counts, **medians).groupby(["language", "mode"])
    table = groups[list(counts)].sum().join(groups[list(medians)].median())
    return table.round(FITTED_DECIMALS).reset_index()
