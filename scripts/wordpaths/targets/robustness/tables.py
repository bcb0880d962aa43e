"""Each finding under each choice, and whether it holds throughout."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from wordpaths.logs import with_progress
from wordpaths.stats.findings import Headline, findings_table, headlines_of
from wordpaths.stats.formulas import Question
from wordpaths.stats.questions import questions_table
from wordpaths.stats.sizes import SHARE_REACHING
from wordpaths.stats.variants import measures_with, sizes_for
from wordpaths.study.authors import authors_or_books
from wordpaths.study.measure_names import OF_CURVE, OF_WHOLE_BOOK

COLUMNS = ["finding", "setting", "value", "estimate", "low", "high", "nodes", "books", "holds"]
AS_SET, SIZE, WITHOUT = "as set", "size", "without author"
OTHER_SIZES = (100, 316, 1000, 3162, 10_000)

type Choice = tuple[str, str, pd.DataFrame, set[str]]  # with its measures, and the books it changes


def robustness_table(
    questions: Sequence[Question],
    measures: pd.DataFrame,
    curves: pd.DataFrame,
    variants: pd.DataFrame,
) -> pd.DataFrame:
    """`holds` says that the interval lies as it does with the study's own settings: above zero,
    below it, or across it. Where a choice leaves no interval, the finding does not hold.
    """
    headlines, choices = list(headlines_of(measures)), list(_choices(measures, curves, variants))
    movable = list(filter(_is_measured_again, questions))
    tables = [
        _estimates(
            questions if setting in (AS_SET, WITHOUT) else movable,
            _touching(headlines, changed),
            table,
        ).assign(setting=setting, value=value)
        for setting, value, table, changed in with_progress(choices, len(choices))
    ]
    table = pd.concat(tables, ignore_index=True).reindex(columns=[*COLUMNS, "unit"])
    own = table[(table["setting"] == AS_SET) & table["low"].notna()].set_index("finding")
    table = table[table["finding"].isin(own.index)]
    table = table.sort_values("finding", key=own.index.get_indexer, kind="stable")
    # With one author left, an interval over books would answer another question.
    is_alike = table["unit"] == table["finding"].map(own["unit"])
    table[["low", "high"]] = table[["low", "high"]].where(is_alike)
    side = sides_of(table)
    holds = (side == side.groupby(table["finding"]).transform("first")) & table["low"].notna()
    return table.assign(holds=holds)[COLUMNS]


def _is_measured_again(question: Question) -> bool:
    names = (one.column.removesuffix("_words") for one in (question.outcome, *question.variables))
    return (OF_CURVE | OF_WHOLE_BOOK).keys().isdisjoint(names)


def sides_of(table: pd.DataFrame) -> pd.Series:
    return (table["low"] > 0).astype(int) - (table["high"] < 0)


def _choices(
    measures: pd.DataFrame, curves: pd.DataFrame, variants: pd.DataFrame
) -> Iterator[Choice]:
    everyone, (*smaller, size) = set(measures["book"]), sizes_for(measures)

    def is_reached(table: pd.DataFrame, books: set[str]) -> bool:
        counts = [one.loc[one["book"].isin(books), "effect"].count() for one in (table, measures)]
        return bool(counts[0] >= SHARE_REACHING * counts[1])

    yield AS_SET, "", measures, everyone
    for (setting, value), variant in variants.groupby(["setting", "value"], sort=False):
        books, table = set(variant["book"]), measures_with(measures, curves, variant, size)
        if smaller and not is_reached(table, books):  # there are far fewer characters than words
            table = measures_with(measures, curves, variant, smaller[0])
        yield str(setting), str(value), table, books
    for other in OTHER_SIZES:
        if other != size and is_reached(
            table := measures_with(measures, curves, variants[:0], other), everyone
        ):
            yield SIZE, str(other), table, everyone
    names = measures["book"].map(authors_or_books(measures))
    for name in sorted(set(names)) if names.nunique() > 1 else ():
        yield WITHOUT, name, measures[names != name], set(measures["book"][names == name])


def _touching(headlines: list[Headline], books: set[str]) -> list[Headline]:
    return [one for one in headlines if not all(map(books.isdisjoint, one.sides.values()))]


def _estimates(
    questions: Sequence[Question], headlines: list[Headline], measures: pd.DataFrame
) -> pd.DataFrame:
    asked = questions_table(questions, measures)
    # Without its first category, a question's terms are measured from another.
    against = np.where(
        asked["reference"].fillna("") == "", "", " against " + asked["reference"].astype(str)
    )
    asked["finding"] = asked["question"].astype(str) + ": " + asked["term"].astype(str) + against
    return pd.concat([asked, findings_table(headlines, measures)])


def verdicts_table(robustness: pd.DataFrame) -> pd.DataFrame:
    rows = []
    for finding, own in robustness.groupby("finding", sort=False):
        is_clear = bool(sides_of(own).iloc[0])
        failed = own[~own["holds"] & (own["low"].notna() | is_clear)]
        verdict = ["no clear effect throughout", "holds throughout"][is_clear]
        rows.append(
            {"finding": finding, "verdict": "hangs on a choice" if len(failed) else verdict}
            | own.iloc[0][["estimate", "low", "high"]].to_dict()
            | {"least": own["estimate"].min(), "most": own["estimate"].max()}
            | {"choices": len(own) - 1, "failed": len(failed)}
            | {"hangs_on": "; ".join(failed["setting"] + ": " + failed["value"])}
        )
    columns = "finding verdict estimate low high least most choices failed hangs_on"
    return pd.DataFrame(rows, columns=columns.split())
