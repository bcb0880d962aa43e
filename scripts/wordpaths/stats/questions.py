"""Answers a question by least squares over the books, with authors as the independent units."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from wordpaths.errors import InputError
from wordpaths.stats.formulas import Question, Variable, categories_of
from wordpaths.stats.means import Estimate, held_fixed, holm
from wordpaths.stats.regression import Term, regression_terms
from wordpaths.study.authors import authors_of, authors_or_books
from wordpaths.study.books import whole_of
from wordpaths.study.measure_names import EFFECTS, OF_WHOLE_BOOK
from wordpaths.study.table import averaged_books

COLUMNS = [
    *("question", "term", "estimate", "low", "high", "p", "books", "authors", "p_unadjusted"),
    *("estimate_sttr", "low_sttr", "high_sttr", "remains", "outcome", "nodes", "reference"),
    *("span", "df", "unit", "left_out", "note"),
]
FEWEST_UNITS = 3
CONSTANT = "Intercept"


def questions_table(questions: Sequence[Question], measures: pd.DataFrame) -> pd.DataFrame:
    """A row for each term. `p` is adjusted over them all."""
    rows = [row for question in questions for row in answer(question, measures)]
    table = pd.DataFrame(rows).rename(columns={"value": "estimate", "p": "p_unadjusted"})
    table = table.reindex(columns=COLUMNS)
    return table.assign(p=holm(table["p_unadjusted"].astype(float)))


def answer(question: Question, measures: pd.DataFrame) -> list[dict[str, Any]]:
    """Where these books cannot answer it, one row with the cause in `note`."""
    row = {"question": question.text, "outcome": question.outcome.name}
    row["nodes"] = measures["nodes"].iloc[0]
    try:
        return [row | term for term in _terms(question, measures)]
    except InputError as error:
        return [row | {"term": "", "note": f"no answer: {error}", "left_out": "", "unit": ""}]


def values_of(question: Question, measures: pd.DataFrame) -> pd.DataFrame:
    """By book. Translations count only in a question about translating."""
    variables = [question.outcome, *question.variables]
    is_of_translations = any(one.column in ("translator", "translation_of") for one in variables)
    books = (measures if is_of_translations else averaged_books(measures)).set_index("book")
    books = books.assign(author=pd.Series(authors_of(measures), dtype="str"))
    if is_of_translations:
        books[["translator", "translation_of"]] = books[["translator", "translation_of"]].replace(
            "", "(none)"
        )
    for name in sorted({one.column for one in variables} - set(books)):
        raise InputError(f"`{name}` is not measured yet. Add the question to `questions`, and run")
    return pd.DataFrame({one.name: one.values(books) for one in variables}, books.index)


def _terms(question: Question, measures: pd.DataFrame) -> list[dict[str, Any]]:
    values = values_of(question, measures)
    _refuse_empty(values)
    kept = values.dropna()
    left_out = sorted(set(values.index) - set(kept.index))
    books = measures.set_index("book").loc[kept.index]
    clusters, unit = _clusters(question, books)
    _refuse_unanswerable(question, kept, clusters, unit, left_out)
    design, outcome = question.design(kept), kept[question.outcome.name]
    asked, named = list(design), {one.column for one in (question.outcome, *question.variables)}
    is_of_whole = question.outcome.column.removesuffix("_words") in OF_WHOLE_BOOK
    if allows_for_length := is_of_whole and "length" not in named:
        design["log(length)"] = np.log(books["length"]) - np.log(books["length"]).mean()
    _refuse_confounded(design)

    terms = regression_terms(outcome, design, clusters)
    can_hold = "sttr" not in named and books["sttr"].notna().all()
    fixed = (
        regression_terms(outcome, design.assign(sttr=books["sttr"]), clusters) if can_hold else []
    )
    authors = len(set(authors_or_books(books.reset_index()).values()))
    is_mixed = books["language"].nunique() > 1 and not named & {"language", "group"}
    rows = []
    for index, (name, term) in enumerate(zip(asked, terms, strict=False)):
        if name == CONSTANT and len(asked) > 1:
            continue
        notes = [
            f"no interval: it rests on one {unit[:-1]}" * bool(np.isnan(term.error)),
            "speaks of these books' authors alone" * (unit == "books" and any(books["author"])),
            _conditions(question, str(name), kept),
            "the books' lengths are held fixed" * allows_for_length,
            "the books are in several languages, so add `+ language`" * is_mixed,
        ]
        note = "; ".join(filter(None, notes))
        is_held = can_hold and name != CONSTANT
        rows.append(
            Estimate(term, len(kept), authors, unit, left_out, note).cells()
            | held_fixed(term, fixed[index] if is_held else Term(np.nan))
            | {"term": name, "span": float(np.ptp(design[name])) or 1.0}
            | ({"p": np.nan} if is_mean(str(name)) and question.outcome.name not in EFFECTS else {})
            | {"reference": _reference(str(name), kept)}
        )
    return rows


def _clusters(question: Question, books: pd.DataFrame) -> tuple[list[str], str]:
    """Where authors are what is compared, or there is only one, what varies is their books."""
    authors = authors_of(books.reset_index())
    is_by_book = len(set(authors.values())) == 1 or Variable("author") in question.variables
    clusters = [
        f"by {name}" if name and not is_by_book else whole_of(book)
        for book, name in authors.items()
    ]
    return clusters, "books" if is_by_book else "authors"


def _refuse_empty(values: pd.DataFrame) -> None:
    if not len(values):
        raise InputError("no book is an original in a known language")
    for name in values.columns[values.count() == 0]:
        raise InputError(f"no book has a value of `{name}`")


def _refuse_unanswerable(
    question: Question, values: pd.DataFrame, clusters: list[str], unit: str, left_out: list[str]
) -> None:
    if (count := len(set(clusters))) < FEWEST_UNITS:
        lost = f", since these are too short or have an empty cell: {', '.join(left_out[:10])}"
        raise InputError(
            f"too few {unit}, {count} of the {FEWEST_UNITS} that an interval needs"
            + lost * bool(left_out)
        )
    if not pd.api.types.is_numeric_dtype(values[question.outcome.name]):
        raise InputError(f"`{question.outcome.name}` does not hold numbers")
    for variable in question.variables:
        if values[variable.name].nunique() < 2:
            raise InputError(f"all its books have the same `{variable.name}`")


def _refuse_confounded(design: pd.DataFrame) -> None:
    if len(design) <= design.shape[1]:
        raise InputError(f"its {design.shape[1]} terms need more than {len(design)} books")
    lengths = np.linalg.norm(design, axis=0)
    _, sizes, axes = np.linalg.svd(design / np.where(lengths, lengths, 1), full_matrices=False)
    if sizes[-1] < 1e-9:
        names = [f"`{name}`" for name in design.columns[abs(axes[-1]) > 1e-6] if name != CONSTANT]
        if len(names) == 1:
            raise InputError(f"no book has {names[0]}")
        raise InputError(
            f"{' and '.join(names[:6])} are confounded: in these books one follows from the "
            "others. Drop one, or add books that part them"
        )


def is_mean(term: str) -> bool:
    """Without a constant, each category has a mean such as `gender[F]`."""
    return term == CONSTANT or (term.endswith("]") and "[T." not in term and ":" not in term)


def _conditions(question: Question, term: str, values: pd.DataFrame) -> str:
    """A term that is also in an interaction is its effect at one value of the other variable."""
    own = [one for one in question.variables if term.partition("[T.")[0] == one.name]
    others = {
        one.name
        for some in question.terms
        if set(own) & set(some)
        for one in some
        if one not in own
    }
    levels = (
        f"{name} is "
        f"{0 if pd.api.types.is_numeric_dtype(values[name]) else categories_of(values[name])[0]}"
        for name in sorted(others)
    )
    return f"this is only where {' and '.join(levels)}" if others and "]:" not in term else ""


def _reference(term: str, values: pd.DataFrame) -> str:
    """The category that a term such as `gender[T.M]` is compared with."""
    name, is_contrast, _ = term.partition("[T.")
    return (
        categories_of(values[name])[0]
        if is_contrast and name in values and "]:" not in term
        else ""
    )
