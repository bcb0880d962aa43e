"""What the page on validation says of the experiments."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path

import pandas as pd

from markup import block, number, paragraph, table, with_interval
from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import MODE_NAMES
from wordpaths.targets.experiments.figures.effects import MARK_NAMES, MARK_SERIES, NULL_NAMES
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.targets.experiments.section import introduction, optimum
from wordpaths.text.languages.codes import language_name

MARKS = ",."

type Effect = tuple[str, str]  # its name and its mark


def experiment_blocks(results: Path) -> dict[str, str]:
    folder = results / "experiments/tables"
    tables = ExperimentTables.read(
        {field.name: str(folder / f"{field.name}.tsv") for field in fields(ExperimentTables)}
    )
    nulls = {(effect, ""): name for effect, name in NULL_NAMES.items()}
    nulls["placement", ""] = "the marks' real places, beyond random ones"
    shares = {
        (effect, mark): f"{MARK_NAMES[mark]}, {name}"
        for mark in MARKS
        for effect, name in MARK_SERIES.items()
    }
    return {
        "experiments": paragraph(introduction(tables)),
        "nulls": effects(tables, "L is shortened by", nulls, amount),
        "shares": effects(
            tables, "share of all marks' effect", shares, lambda row: f"{row['share']:.0%}"
        ),
        "density": gaps(tables),
        "optimum": block(*map(paragraph, optimum(tables))),
        "model": model(tables),
    }


def amount(row: pd.Series) -> str:
    return with_interval(row, "value", 3)


def effects(
    tables: ExperimentTables,
    heading: str,
    names: Mapping[Effect, str],
    cell: Callable[[pd.Series], str],
) -> str:
    def cell_of(language: str, effect: str, mark: str) -> str:
        found = rows_of(tables.main_effects, language=language, effect=effect, mark=mark)
        return cell(found.iloc[0]) if len(found) else "no book"

    rows = (
        [name, *(cell_of(language, *effect) for language in tables.languages)]
        for effect, name in names.items()
    )
    return table([heading, *map(language_name, tables.languages)], rows)


def gaps(tables: ExperimentTables) -> str:
    main = tables.language_gaps[tables.language_gaps["nodes"] == tables.main_size]
    by_effect = main.set_index("effect")
    rows = ([NULL_NAMES[name], amount(by_effect.loc[name])] for name in ("marks", "equal_density"))
    return table(["the effect of", "Chinese minus English"], rows)


def model(tables: ExperimentTables) -> str:
    columns: dict[str, Callable[[pd.Series], str]] = {
        "model's L is the longer": lambda row: f"{row['above_book']} of {row['books']}",
        "model's L minus the book's": lambda row: number(row["excess"]),
        "the same at the peak": lambda row: number(row["peak_excess"]),
        "edges, model over book": lambda row: f"{row['edge_ratio']:.0%}",
        "largest degree, model over book": lambda row: f"{row['hub_ratio']:.0%}",
        "linear attachment fits best": lambda row: f"{row['linear']} of {row['books']}",
    }
    rows = (
        [
            f"{language_name(code)}, {MODE_NAMES[row['mode']]}",
            *(cell(row) for cell in columns.values()),
        ]
        for code in tables.languages
        for _, row in rows_of(tables.model_summary, language=code).iterrows()
    )
    return table(["books", *columns], rows)
