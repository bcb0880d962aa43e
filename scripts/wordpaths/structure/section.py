"""The report's section on structure."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordpaths.sections import Section
from wordpaths.structure.comparing import Tables
from wordpaths.structure.findings import findings

FIGURES = {
    "small-world": "Mean local clustering and L of each book, beside those of random graphs with "
    "the same mean degree and with the same degrees, and of the restricted network.",
    "degrees": "Each book's degree distribution, and its clustering against degree. Points mark "
    "the crossover where two regimes fit better than one.",
    "triad-profiles": "Triad significance profiles: z-scores against networks with the same in-, "
    "out- and mutual degrees, scaled to unit length.",
    "triad-correlations": "Pearson's correlation between the books' triad profiles.",
    "mixing": "The shuffle forgets the book: the root mean square of the 13 z-scores falls to "
    "about 1 before the first randomisation is taken. Each line is a book.",
    "punctuation": "Each measure with punctuation against the same without. On the diagonal, "
    "punctuation changes nothing.",
    "translation": "Each measure from an original to its translation.",
}
TABLES = {
    "small_world": "Each network beside its random references.",
    "degree_laws": "The two regimes of the degrees, or why there are none, and the slope of "
    "clustering against degree.",
    "keywords": "The most central words that are not stop words.",
    "mesoscopic": "How near in the book linked passages are.",
    "punctuation_summary": "What punctuation changes, by language.",
    "translation_effects": "What translation changes.",
}


def structure_section(
    tables: Tables,
    settings: Mapping[str, Any],
    language_names: Mapping[str, str],
    shared: Path,
) -> Section:
    """`shared` is the folder of all books' results. Of the books' own, one figure a language."""
    root, folder = shared.parent, shared.name
    figures = {f"{folder}/figures/{name}.png": caption for name, caption in FIGURES.items()}
    drawn = tables["mesoscopic"].query("order == 'book' and passages > 0")
    books = tables["books"].merge(drawn).sort_values("passages", ascending=False, kind="stable")
    for book in books.drop_duplicates("language").itertuples():
        figures[f"{book.book}/figures/mesoscopic.png"] = (
            f"The mesoscopic network of {book.title}: runs of paragraphs, each linked to those "
            "with the most similar tf-idf vectors. Every book's folder has its own."
        )
    return Section(
        title="Network structure",
        paragraphs=findings(tables, settings, language_names),
        figures={path: caption for path, caption in figures.items() if (root / path).is_file()},
        tables={f"{folder}/{name}.tsv": text for name, text in TABLES.items() if len(tables[name])},
    )
