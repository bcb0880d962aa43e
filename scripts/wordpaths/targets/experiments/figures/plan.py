"""The experiments' figures, and their captions."""

from functools import partial

import pandas as pd

from wordpaths.plotting.captions import left_out_of, naming, on_intervals, sentences
from wordpaths.plotting.style import Planned
from wordpaths.targets.experiments.figures.effects import (
    MARK_SERIES,
    NULL_NAMES,
    density_figure,
    marks_figure,
    nulls_figure,
)
from wordpaths.targets.experiments.figures.model import agreement_figure, model_figure
from wordpaths.targets.experiments.figures.nulls import null_curves_figure
from wordpaths.targets.experiments.figures.tables import ExperimentTables


def on_bars(rows: pd.DataFrame) -> str:
    return sentences(on_intervals("Error bars", rows), naming("Left out", left_out_of(rows)))


def planned_figures(tables: ExperimentTables) -> dict[str, Planned]:
    size = f"at {tables.main_size:,} nodes"
    effects = tables.main_effects
    nulls, marks = (effects[effects["effect"].isin(names)] for names in (NULL_NAMES, MARK_SERIES))
    figures = {
        "null-curves": Planned(
            partial(null_curves_figure, tables),
            sentences(
                "Mean L(N) of the books and of their null texts. Bands, often thinner than the "
                "lines, span one standard deviation over seeds on either side.",
                naming("Left out, as too short", left_out_of(tables.mean_curves)),
            ),
        ),
        "null-effects": Planned(
            partial(nulls_figure, tables),
            f"How much shorter L is, {size}, with each set of marks (blue) or words (grey) than "
            f"without it. Each panel has its own scale. {on_bars(nulls)}",
        ),
    }
    if len(marks):
        figures["single-marks"] = Planned(
            partial(marks_figure, tables),
            f"The marks with the largest effects on L {size}, each as the only mark and beside all "
            f"others. Marks can stand in for each other, so the effects do not add up. Each "
            f"panel has its own scale. {on_bars(marks)}",
        )
    figures["density"] = Planned(
        partial(density_figure, tables),
        f"L {size} as marks are dropped at random, or added in random places. Open symbols are the "
        f"books as written. {on_bars(tables.main_density)}",
    )
    figures["model-agreement"] = Planned(
        partial(agreement_figure, tables),
        "The calibrated growth model against each book: the peak of L(N), and L and the largest "
        "degree at the largest size measured. On the line the two agree.",
    )
    drawn = tables.model_fits[tables.model_fits["drawn"]].drop_duplicates("book")
    for book, title in zip(drawn["book"], drawn["title"], strict=True):
        figures[f"model-of-{book}"] = Planned(
            partial(model_figure, tables, book),
            f"{title} and the growth model calibrated to it. Above, L(N) with one standard "
            "deviation over offsets or seeds; below, the degrees at equal size, with their range.",
        )
    return figures
