"""The tables of all books, and what punctuation and translation change in them."""

import numpy as np
import pandas as pd

from wordpaths.io.tables import Tables, stacked
from wordpaths.stats.means import mean_of
from wordpaths.study.authors import authors_of
from wordpaths.study.table import SIDES, averaged_books, translation_pairs
from wordpaths.targets.structure.growth_tables import growth_tables
from wordpaths.text.marks import MODES

DETAILS = ["book", "title", "group", "language", "translation_of", "translator", "author"]
OF_EACH_NETWORK = [
    *("nodes", "mean_degree", "aspl", "aspl_random", "aspl_same_degrees", "mean_local_clustering"),
    *("clustering_random", "mean_local_clustering_same_degrees", "transitivity"),
    *("small_world_index", "small_world_index_same_degrees", "assortativity", "modularity"),
]
OF_TWO_REGIMES = ["exponent_low", "exponent_high", "crossover", "kernel_nodes"]
LISTED_KEYWORDS = 10
SUMMARY_COLUMNS = [
    *("language", "measure", "books", "median_tokens", "median_words", "median_difference"),
    *("higher_with_punctuation", "lower_with_punctuation", "mean_difference", "low", "high"),
    *("unit", "left_out", "note"),
]


def study_tables(study: pd.DataFrame, tables: dict[str, pd.DataFrame]) -> Tables:
    """`tables` has those of each book, stacked."""
    books, values = study[DETAILS], measure_values(tables)
    punctuation = punctuation_effects(values)
    return {**tables, **growth_tables(books, tables["growth"])} | {
        "books": books.sort_values(["language", "group", "book"]),
        "keywords": keyword_lists(tables["keywords"]),
        "mixing": distances_from_random(tables["mixing"]),
        "triad_correlations": triad_correlations(tables["triads"]),
        "punctuation_effects": punctuation,
        "punctuation_summary": punctuation_summary(punctuation, books),
        "translation_effects": translation_effects(values, books),
    }


def measure_values(tables: Tables) -> pd.DataFrame:
    """A row for each book and mode."""
    keys = ["book", "mode"]
    networks = dict(list(tables["small_world"].set_index(keys).groupby("network")))
    laws = tables["degree_laws"].set_index(keys)
    profiles = tables["triads"].set_index([*keys, "triad"])["profile"].unstack()
    parts = [
        networks["full"][OF_EACH_NETWORK],
        laws[["clustering_slope", "bic_gain"]],
        laws[OF_TWO_REGIMES],
        networks["restricted"][["components", *OF_EACH_NETWORK[1:]]].add_prefix("restricted_"),
        profiles[tables["triads"]["triad"].unique()].add_prefix("profile_"),
    ]
    return pd.concat(parts, axis=1).astype(float).rename_axis(columns="measure")


def punctuation_effects(values: pd.DataFrame) -> pd.DataFrame:
    table = pd.DataFrame({mode: values.xs(mode, level="mode").stack() for mode in MODES})
    return table.assign(difference=table["tokens"] - table["words"]).reset_index()


def punctuation_summary(effects: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    """Over each language's original books: medians, how many go each way, and the mean change."""
    books = averaged_books(books)
    rows, authors = [], authors_of(books)
    for language, members in books.groupby("language"):
        own = effects[effects["book"].isin(members["book"])].dropna()
        for measure, some in own.groupby("measure", sort=False):
            differences = some.set_index("book")["difference"]
            mean = mean_of(differences.reindex(members["book"]), authors).cells()
            rows.append(
                {"language": language, "measure": measure, "mean_difference": mean["value"]}
                | {f"median_{name}": some[name].median() for name in (*MODES, "difference")}
                | {"higher_with_punctuation": (differences > 0).sum()}
                | {"lower_with_punctuation": (differences < 0).sum()}
                | mean
            )
    return pd.DataFrame(rows, columns=SUMMARY_COLUMNS)


def translation_effects(values: pd.DataFrame, books: pd.DataFrame) -> pd.DataFrame:
    rows = [
        (*pair, mode, measure, before, after, after - before)
        for pair in translation_pairs(books)
        for mode in MODES
        for measure, before, after in values.loc[[(book, mode) for book in pair]].T.itertuples()
    ]
    columns = [*SIDES, "mode", "measure", *(f"value_{side}" for side in SIDES), "difference"]
    return pd.DataFrame(rows, columns=columns)


def triad_correlations(triads: pd.DataFrame) -> pd.DataFrame:
    """Pearson's, between the profiles of every two books."""
    tables = {}
    for mode in MODES:
        profiles = triads[triads["mode"] == mode].pivot(index="triad", columns="book")["profile"]
        matrix = profiles.astype(float).corr().rename_axis(columns="other_book")
        tables[mode] = matrix.stack().rename("correlation").reset_index()
    return stacked(tables, "mode")


def distances_from_random(mixing: pd.DataFrame) -> pd.DataFrame:
    """The root mean square of the 13 z-scores along each chain. It is near 1 once mixed."""
    squares = mixing.assign(z=mixing["z"].astype(float) ** 2)
    means = squares.groupby(["book", "mode", "round", "used"], sort=False)["z"].mean()
    return np.sqrt(means).rename("rms_z").reset_index()


def keyword_lists(keywords: pd.DataFrame) -> pd.DataFrame:
    top = keywords[keywords["rank"] <= LISTED_KEYWORDS]
    lists = top.groupby(["book", "mode", "measure"], sort=False)
    return lists.agg(keywords=("token", " ".join)).reset_index()
