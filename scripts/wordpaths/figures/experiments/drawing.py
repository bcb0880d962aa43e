"""The experiments' figures, and their captions."""

from functools import partial
from pathlib import Path

import pandas as pd

from wordpaths.figures.experiments.effects import (
    MARK_SERIES,
    NULL_NAMES,
    density_figure,
    marks_figure,
    nulls_figure,
)
from wordpaths.figures.experiments.model import agreement_figure, model_figure
from wordpaths.figures.experiments.nulls import null_curves_figure
from wordpaths.figures.experiments.tables import ExperimentTables
from wordpaths.figures.planned import Planned, left_out_of, naming, on_intervals, sentences
from wordpaths.figures.style import footnote, journal_style, save


def on_bars(rows: pd.DataFrame) -> str:
    return sentences(on_intervals("Error bars", rows), naming("Left out", left_out_of(rows)))


def planned_figures(tables: ExperimentTables) -> dict[str, Planned[ExperimentTables]]:
    size = f"at {tables.main_size:,} nodes"
    effects = tables.main_effects
    nulls, marks = (effects[effects["effect"].isin(names)] for names in (NULL_NAMES, MARK_SERIES))
    figures = {
        "null-curves": Planned(
            null_curves_figure,
            sentences(
                "Mean L(N) of the books and of their null texts. Bands, often thinner than the "
                "lines, span one standard deviation over seeds on either side.",
                naming("Left out, as too short", left_out_of(tables.mean_curves)),
            ),
        ),
        "null-effects": Planned(
            nulls_figure,
            f"How much shorter L is, {size}, with each set of marks (blue) or words (grey) than "
            f"without it. Each panel has its own scale. {on_bars(nulls)}",
        ),
    }
    if len(marks):
        figures["single-marks"] = Planned(
            marks_figure,
            f"The marks with the largest effects on L {size}, each as the only mark and beside all "
            f"others. Marks can stand in for each other, so the effects do not add up. Each "
            f"panel has its own scale. {on_bars(marks)}",
        )
    figures["density"] = Planned(
        density_figure,
        f"L {size} as marks are dropped at random, or added in random places. Open symbols are the "
        f"books as written. {on_bars(tables.main_density)}",
    )
    figures["model-agreement"] = Planned(
        agreement_figure,
        "The calibrated growth model against each book: the peak of L(N), and L and the largest "
        "degree at the largest size measured. On the line the two agree.",
    )
    drawn = tables.model_fits[tables.model_fits["drawn"]].drop_duplicates("book")
    for book, title in zip(drawn["book"], drawn["title"], strict=True):
        figures[f"model-of-{book}"] = Planned(
            partial(model_figure, book=book),
            f"{title} and the growth model calibrated to it. Above, L(N) with one standard "
            "deviation over offsets or seeds; below, the degrees at equal size, with their range.",
        )
    return figures


def draw_experiments(tables: ExperimentTables, folder: Path, is_sample: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    titles = tables.model_fits["title"][tables.model_fits["drawn"]]
    with journal_style([*titles, *tables.effects["mark"], *tables.languages]):
        for name, figure in planned_figures(tables).items():
            save(figure.draw(tables), folder, name, footnote(is_sample))
