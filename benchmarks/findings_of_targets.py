"""What the page on validation says of structure, the laws of punctuation, and authorship."""

from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

from markup import number, table, with_interval
from wordpaths.io.tables import read_table, rows_of
from wordpaths.plotting.style import MODE_NAMES
from wordpaths.study.measure_names import OF_GROWTH
from wordpaths.targets.authorship.model import METHODS
from wordpaths.targets.authorship.trials import WHOLE
from wordpaths.targets.paper.rhythm_sentences import percent
from wordpaths.targets.paper.rhythm_tables import MODELS
from wordpaths.text.languages.codes import language_name

MEASURES = {
    "aspl": "L",
    "mean_local_clustering": "mean local clustering",
    "modularity": "modularity",
    "small_world_index": "small-world index",
    "small_world_index_same_degrees": "the same, against equal degrees",
}
GROWTH_QUANTITIES = {"tokens": "with marks", "effect": "change without"}
RHYTHM_QUANTITIES = {"p": "p", "beta": "β", "hurst": "H", "width_excess": "width beyond shuffled"}
# p and β in Appendix C of Stanisz, Drożdż and Kwapień (arXiv:2212.11182).
PUBLISHED_LAWS = {
    "alice": (0.09, 1.38),
    "david-copperfield": (0.09, 1.34),
    "pride-and-prejudice": (0.06, 1.40),
    "sense-and-sensibility": (0.06, 1.43),
    "tom-sawyer": (0.13, 1.11),
    "gogol-mertvye-dushi": (0.16, 1.28),
}
LENGTHS = {WHOLE: "whole books", "2000": "2,000 tokens"}


def structure(results: Path) -> str:
    summary = read_table(results / "structure/all+books/punctuation_summary.tsv")
    rows = (
        [
            f"{language_name(str(code))}, {name}",
            *map(number, own.set_index("measure").loc[list(MEASURES), f"median_{mode}"]),
        ]
        for code, own in summary.groupby("language")
        for mode, name in MODE_NAMES.items()
    )
    return table(["median of the originals", *MEASURES.values()], rows)


def growth(results: Path) -> str:
    effects = read_table(results / "structure/all+books/growth_effects.tsv")
    means = rows_of(effects, kind="language").set_index(["language", "quantity", "measure"])
    columns = list(product(means.index.unique("language"), GROWTH_QUANTITIES))
    rows = (
        [name, *(with_interval(means.xs((*key, measure)).squeeze(), "mean", 3) for key in columns)]
        for measure, name in OF_GROWTH.items()
    )
    names = (f"{language_name(code)}, {GROWTH_QUANTITIES[one]}" for code, one in columns)
    return table([f"at {effects['nodes'].iloc[0]:,} nodes", *names], rows)


def rhythm(results: Path, world: Path) -> dict[str, str]:
    studies = {"catalogue": results, "world": world}
    laws = pd.concat(read_table(one / "tables/weibull.tsv") for one in studies.values())
    laws = rows_of(laws, marks="all").set_index("book")
    published = [
        [
            f"`{book}`",
            p,
            with_own(laws.loc[book], "p", 3),
            number(beta),
            with_own(laws.loc[book], "beta", 2),
        ]
        for book, (p, beta) in PUBLISHED_LAWS.items()
        if book in laws.index
    ]
    means, shares = [], []
    for study, folder in studies.items():
        own = rows_of(
            read_table(folder / "tables/interval_means.tsv"), kind="language", marks="all"
        )
        for code, rows in own.set_index("quantity").groupby("language"):
            cells = (with_interval(rows.xs(one).squeeze(), "mean") for one in RHYTHM_QUANTITIES)
            means.append([f"{study}, {language_name(str(code))}", *cells])
        models = read_table(folder / "tables/effect_explained.tsv").drop_duplicates(
            ["across", "model"]
        )
        for across in models["across"].unique():
            found = {
                row["model"]: percent(row)
                for row in rows_of(models, across=across).to_dict("records")
            }
            if across in ("zh", "all books", "languages"):
                name = "Chinese books" if across == "zh" else across
                shares.append([f"{study}, {name}", *(found.get(model, "") for model in MODELS)])
    return {
        "weibull": table(["book", "their p", "ours", "their β", "ours"], published),
        "rhythm": table(["means", *RHYTHM_QUANTITIES.values()], means),
        "explained": table(["across", *MODELS], shares),
    }


def with_own(law: Any, name: str, digits: int) -> str:
    return with_interval(law.rename({f"{name}_low": "low", f"{name}_high": "high"}), name, digits)


def authorship(results: Path) -> str:
    accuracy, errors = read_table(results / "authorship/accuracy.tsv", ["length"]), []
    for code, own in accuracy.groupby("language"):
        for length, name in LENGTHS.items():
            scores = rows_of(own, length=length).set_index("method").loc[list(METHODS)]
            counts = scores["trials"].max(), *(scores["trials"] - scores["correct"])
            errors.append([language_name(str(code)), name, *counts])
    return table(["books", "length", "trials", *(f"`{name}`" for name in METHODS)], errors)
