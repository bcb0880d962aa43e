"""Draws those of the paper's figures that apply to a study."""

from functools import partial
from pathlib import Path

from wordpaths.analysis.books import originals
from wordpaths.figures import captions
from wordpaths.figures.comparisons import effect_figure, equal_size_figure
from wordpaths.figures.groups import group_figure, means_figure
from wordpaths.figures.planned import Planned
from wordpaths.figures.style import footnote, journal_style, save
from wordpaths.figures.tables import Tables
from wordpaths.figures.translations import matrix_figure, translation_figure
from wordpaths.study.book import book_id


def draw_paper_figures(tables: Tables, folder: Path, is_sample: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    texts = tables.books[["group", "title", "translator", "language"]].to_numpy().flat
    with journal_style(texts):
        for name, figure in planned_figures(tables).items():
            save(figure.draw(tables), folder, name, footnote(is_sample))


def planned_figures(tables: Tables) -> dict[str, Planned[Tables]]:
    """By their files' names, in the report's order."""
    figures: dict[str, Planned[Tables]] = {}
    if len(tables.groups):
        figures["equal-size"] = Planned(equal_size_figure, captions.equal_size_caption(tables))
        figures["punctuation-effect"] = Planned(effect_figure, captions.effect_caption(tables))
        figures["group-means"] = Planned(means_figure, captions.means_caption(tables))
    for (group, language), _ in originals(tables.books).groupby(["group", "language"]):
        name = f"group-{book_id(group)}-{book_id(language)}"
        while name.casefold() in map(str.casefold, figures):  # two names can have one safe form
            name += "_"
        figures[name] = Planned(
            partial(group_figure, group=group, language=language),
            captions.group_caption(tables, group, language),
        )
    if len(tables.translations):
        figures["translation-matrix"] = Planned(matrix_figure, captions.MATRIX)
    for original in tables.translations["original"].unique():
        figures[f"translations-of-{original}"] = Planned(
            partial(translation_figure, original=original),
            captions.translation_caption(tables, original),
        )
    return figures
