"""The growth curves of all books: group means, and comparisons at equal size."""

import pandas as pd

from wordpaths.io.tables import Tables, rows_of, stacked
from wordpaths.paths.protocol import shared_sizes
from wordpaths.stats.means import means_by
from wordpaths.stats.sizes import curve_end, group_curve, largest_sizes, study_size
from wordpaths.study.table import SIDES, averaged_books, translation_pairs

GROUP_COLUMNS = [
    *("group", "language", "mode", "measure", "nodes", "mean", "sd", "books", "shuffled"),
    "left_out",
]
TRANSLATION_COLUMNS = [
    *(*SIDES, "mode", "measure", "nodes"),
    *(f"{name}_{side}" for side in SIDES for name in ("mean", "sd")),
    "difference",
]


def growth_tables(books: pd.DataFrame, growth: pd.DataFrame) -> Tables:
    sized = books.merge(growth.groupby(["book", "mode"])["nodes"].max().reset_index())
    return {
        "growth_groups": group_means(averaged_books(sized), growth),
        "growth_effects": means_at(study_size(sized), averaged_books(books), growth),
        "growth_translations": translations(sized, growth),
    }


def group_means(books: pd.DataFrame, growth: pd.DataFrame) -> pd.DataFrame:
    """Over the books that the group's curve of L has."""
    curves = {}
    for key, members in books.groupby(["group", "language"]):
        end = curve_end(members)
        for measure, rows in growth.groupby(["mode", "measure"], sort=False):
            baseline = group_curve(members, rows, end, "shuffled")["shuffled"]
            curves[*key, *measure] = group_curve(members, rows, end, "mean").assign(
                shuffled=baseline
            )
    table = stacked(curves, *GROUP_COLUMNS[:4]) if curves else pd.DataFrame()
    return table.reindex(columns=GROUP_COLUMNS)


def means_at(size: int, books: pd.DataFrame, growth: pd.DataFrame) -> pd.DataFrame:
    """`effect` is without marks minus with them, and `order` a book minus its shuffle."""
    tokens, words = (
        rows_of(growth[growth["nodes"] == size], mode=mode).set_index(["book", "measure"])
        for mode in ("tokens", "words")
    )
    quantities = {
        "tokens": tokens["mean"],
        "words": words["mean"],
        "effect": words["mean"] - tokens["mean"],
        "order_tokens": tokens["mean"] - tokens["shuffled"],
        "order_words": words["mean"] - words["shuffled"],
        "effect_shuffled": words["shuffled"] - tokens["shuffled"],
    }
    values = pd.DataFrame(quantities).unstack().swaplevel(axis="columns")
    values = values[growth["measure"].unique()].rename_axis(columns=["measure", "quantity"])
    return means_by(books, values).assign(nodes=size)


def translations(books: pd.DataFrame, growth: pd.DataFrame) -> pd.DataFrame:
    """Each pair at the largest size that both reach."""
    largest, pairs = largest_sizes(books), []
    for pair in translation_pairs(books):
        size = shared_sizes(min(largest[book] for book in pair))[-1]
        one, other = (rows_of(growth[growth["nodes"] == size], book=book) for book in pair)
        both = one.merge(
            other, on=["mode", "measure", "nodes"], suffixes=("_original", "_translation")
        )
        both["difference"] = both["mean_translation"] - both["mean_original"]
        pairs += both.assign(**dict(zip(SIDES, pair, strict=True))).to_dict("records")
    return pd.DataFrame(pairs, columns=TRANSLATION_COLUMNS)
