"""Which figures of structure a study and a book have, with their captions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from matplotlib.figure import Figure

from wordpaths.io.tables import Tables
from wordpaths.plotting.captions import on_intervals
from wordpaths.plotting.style import Planned
from wordpaths.targets.structure.figures.degrees import book_degree_figure, study_degree_figure
from wordpaths.targets.structure.figures.effects import punctuation_figure, translation_figure
from wordpaths.targets.structure.figures.growth import equal_size_figure, growth_figure
from wordpaths.targets.structure.figures.mesoscopic import mesoscopic_figure
from wordpaths.targets.structure.figures.small_world import small_world_figure
from wordpaths.targets.structure.figures.triads import (
    correlation_figure,
    mixing_figure,
    profile_figure,
)


def planned_figures(tables: Tables) -> dict[str, Planned]:
    has_profiles = tables["triads"]["profile"].notna().any()
    figures = {}

    def plan(
        name: str, draw: Callable[[Tables], Figure], caption: str, applies: Any = True
    ) -> None:
        if applies:
            figures[name] = Planned(partial(draw, tables), caption)

    plan(
        "growth",
        growth_figure,
        "Each group's mean of each measure as the networks grow, over the books of its L(N). "
        "Dotted lines are the same books with their words shuffled around the marks.",
        len(tables["growth_groups"]),
    )
    plan(
        "equal-size",
        equal_size_figure,
        "What the marks and the order of the words change at equal size: means over each "
        "language's originals. " + on_intervals("Bars", tables["growth_effects"]),
        tables["growth_effects"]["mean"].notna().any(),
    )
    plan(
        "small-world",
        small_world_figure,
        "Mean local clustering and L of each book, beside those of random graphs with the same "
        "mean degree and with the same degrees, and of the restricted network.",
    )
    plan(
        "degrees",
        study_degree_figure,
        "Each book's degree distribution, and its clustering against degree. Points mark the "
        "crossover where two regimes fit better than one.",
    )
    plan(
        "triad-profiles",
        profile_figure,
        "Triad significance profiles: z-scores against networks with the same in-, out- and mutual "
        "degrees, scaled to unit length.",
        has_profiles,
    )
    plan(
        "triad-correlations",
        correlation_figure,
        "Pearson's correlation between the books' triad profiles.",
        has_profiles and len(tables["books"]) > 1,
    )
    plan(
        "mixing",
        mixing_figure,
        "The shuffle forgets the book: the root mean square of the 13 z-scores falls to about 1 "
        "before the first randomisation is taken. Each line is a book.",
        has_profiles,
    )
    plan(
        "punctuation",
        punctuation_figure,
        "Each whole book with punctuation against the same without. On the diagonal, punctuation "
        "changes nothing.",
    )
    plan(
        "translation",
        translation_figure,
        "Each whole book's measures, from an original to its translation. Their sizes differ.",
        len(tables["translation_effects"]),
    )
    return figures


def book_figures(tables: Tables, title: str) -> dict[str, Planned]:
    figures = {"degrees": Planned(partial(book_degree_figure, tables))}
    if len(tables["passages"]):
        figures["mesoscopic"] = Planned(partial(mesoscopic_figure, tables, title))
    return figures
