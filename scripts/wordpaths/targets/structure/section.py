"""The report's section on structure. Every number in it comes from the tables."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.report.blocks import grid, picture
from wordpaths.report.sections import Section
from wordpaths.targets.structure.figures.plan import planned_figures
from wordpaths.targets.structure.growth_paragraphs import growth_paragraphs
from wordpaths.text.languages.codes import language_name

TABLES = {
    "growth_effects": "Each measure at equal size, with its 95% interval. effect is without marks "
    "minus with them, and order is a book minus its shuffled words.",
    "growth_translations": "Each original and translation, at the largest size that both reach.",
    "small_world": "Each network beside its random references.",
    "degree_laws": "The two regimes of the degrees, or why there are none, and the slope of "
    "clustering against degree.",
    "keywords": "The most central words that are not stop words.",
    "mesoscopic": "How near in the book linked passages are.",
    "punctuation_summary": "What punctuation changes in whole books, by language.",
    "translation_effects": "What translation changes in whole books, whose sizes differ.",
}


def structure_section(
    tables: Tables, settings: Mapping[str, Any], book_folders: Mapping[str, Path]
) -> Section:
    """`book_folders` have each book's own figures, of which the page shows one a language."""
    worlds = of_words(tables["small_world"])
    full = rows_of(worlds, network="full")
    drawn = tables["mesoscopic"].query("order == 'book' and passages > 0")
    books = tables["books"].merge(drawn).sort_values("passages", ascending=False, kind="stable")
    return Section(
        title="Network structure",
        headlines=[
            f"The small-world index without punctuation is {span(full['small_world_index'])}, and "
            f"{span(full['small_world_index_same_degrees'])} against the same degrees."
        ],
        paragraphs=[
            *growth_paragraphs(tables),
            networks(tables, settings),
            *small_worlds(worlds),
            *regimes(of_words(tables["degree_laws"])),
            *triads(tables),
            *passages(tables["mesoscopic"]),
        ],
        tables=[grid(tables[name], text, f"all+books/{name}.tsv") for name, text in TABLES.items()],
        figures=planned_figures(tables),
        users_texts=tables["books"][["title", "language"]].to_numpy().flat,
        pictures=[
            picture(
                book_folders[book] / "mesoscopic.png",
                "mesoscopic",
                f"The mesoscopic network of {title}: runs of paragraphs, each linked to those with "
                "the most similar tf-idf vectors. Every book's folder has its own.",
                f"{book}/figures",
            )
            for book, title in books.drop_duplicates("language")[["book", "title"]].to_numpy()
        ],
    )


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:#.3g}".rstrip(".")


def span(values: pd.Series, whole: bool = False) -> str:
    """
    >>> span(pd.Series([0.25, 0.5, 1200])), span(pd.Series([2.0, None]), whole=True)
    ('0.250 to 1,200', '2')
    """
    ends = values.astype(float).dropna().agg(["min", "max"]).dropna()
    texts = dict.fromkeys(f"{end:,.0f}" if whole else number(end) for end in ends)
    return " to ".join(texts) or "undefined"


def how_many(holds: pd.Series, things: str = "books") -> str:
    return f"{holds.sum()} of {len(holds)} {things}"


def of_words(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["mode"] == "words"]


def networks(tables: Tables, settings: Mapping[str, Any]) -> str:
    window, checks = settings["window"], tables["checks"]
    return (
        f"Whole books link each token to the next{f' {window}' if window > 1 else ''}. "
        f"Stop words are {'removed' if settings['remove_stopwords'] else 'kept'}, and words are "
        f"{'' if settings['lemmatize'] else 'not '}lemmatised. Ranges are over all books, without "
        "punctuation unless it is mentioned. Betweenness is exact: graph-tool gave the same for "
        f"every node, from {checks['sources'].sum():,} sources in {len(checks)} networks."
    )


def small_worlds(table: pd.DataFrame) -> Iterator[str]:
    full, restricted = (table[table["network"] == name] for name in ("full", "restricted"))
    yield (
        f"Mean local clustering C is {span(full['mean_local_clustering'])}, against "
        f"{span(full['clustering_random'])} in a random graph with the same mean degree; the "
        f"transitivity is {span(full['transitivity'])}. L is {span(full['aspl'])}, against "
        f"{span(full['aspl_random'])}. The small-world index, (C / C_random) / (L / L_random), is "
        f"{span(full['small_world_index'])}. Against random graphs with the same degrees it is "
        f"{span(full['small_world_index_same_degrees'])}, where 1 means that the degrees alone "
        f"account for it. Assortativity is {span(full['assortativity'])} "
        f"({span(full['assortativity_same_degrees'])} with the same degrees), and modularity "
        f"{span(full['modularity'])} ({span(full['modularity_same_degrees'])})."
    )
    kept = pd.Series(100 * restricted["edges"].to_numpy() / full["edges"].to_numpy())
    yield (
        f"The restricted network, of the pairs that occur more often than chance, keeps "
        f"{span(kept)}% of the edges. It falls apart in {how_many(restricted['components'] > 1)}. "
        "Its measures are those of its largest component, which holds "
        f"{span(100 * restricted['component_nodes'] / restricted['nodes'])}% of the nodes: L is "
        f"{span(restricted['aspl'])} and C is {span(restricted['mean_local_clustering'])}."
    )


def regimes(laws: pd.DataFrame) -> Iterator[str]:
    fitted, two = laws.dropna(subset="bic_gain"), laws[laws["two_regimes"]]
    if fitted.empty:
        yield "No book has enough well-connected words to fit two regimes to its degrees."
        return
    text = (
        "Two power laws, the second steeper, fit the degrees better than one (by BIC) in "
        f"{how_many(fitted['two_regimes'])} that are large enough to fit."
    )
    if len(two):
        text += (
            f" There the exponent is {span(two['exponent_low'])} below a crossover degree of "
            f"{span(two['crossover'], whole=True)} and {span(two['exponent_high'])} above it, and "
            f"the kernel lexicon has {span(two['kernel_nodes'], whole=True)} words."
        )
    if len(two) < len(fitted):
        text += " A book without a second regime has no crossover and no kernel."
    yield f"{text} Clustering goes as degree to the power {span(laws['clustering_slope'])}."


def triads(tables: Tables) -> Iterator[str]:
    languages = tables["books"].set_index("book")["language"].map(language_name)
    profiles = of_words(tables["triads"]).dropna(subset="profile")
    if profiles.empty:
        yield "Shuffling changes no triad's count, so there is no significance profile."
        return
    sentences = []
    for language, rows in profiles.groupby(profiles["book"].map(languages)):
        medians = rows.groupby("triad")["profile"].median()
        sentences.append(
            f"The median triad profile in {language} is highest at {medians.idxmax()} "
            f"({medians.max():+.2f}) and lowest at {medians.idxmin()} ({medians.min():+.2f})."
        )
    pairs = tables["triad_correlations"].dropna().query("book < other_book")
    sides = zip(pairs["book"].map(languages), pairs["other_book"].map(languages), strict=True)
    kinds = [
        f"within {one}" if one == other else f"between {min(one, other)} and {max(one, other)}"
        for one, other in sides
    ]
    for mode, rows in pairs.assign(kind=kinds).groupby("mode"):
        medians = rows.groupby("kind")["correlation"].median()
        listed = ", ".join(f"{value:.2f} {kind}" for kind, value in medians[::-1].items())
        sentences.append(
            f"{'With' if mode == 'tokens' else 'Without'} punctuation, the median correlation of "
            f"two books' profiles is {listed}."
        )
    sentences.append(
        "The counts of successive randomisations have a mean correlation of "
        f"{tables['triads']['autocorrelation'].mean():.2f}; independent ones would have about 0."
    )
    yield " ".join(sentences)


def passages(table: pd.DataFrame) -> Iterator[str]:
    shares = 100 * table.pivot(index="book", columns="order")["near_share"].dropna()
    if len(shares):
        yield (
            f"In the mesoscopic networks, {span(shares['book'])}% of the links join passages that "
            "are neighbours or within a twentieth of the book. With the paragraphs shuffled, "
            f"{span(shares['shuffled'])}% do. The book has more such links than its shuffle in "
            f"{how_many(shares['book'] > shares['shuffled'])}."
        )
