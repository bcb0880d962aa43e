"""A user's question, as a model formula that names columns and runs no code."""

import difflib
import re
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd
from formulaic import Formula, SimpleFormula
from formulaic.errors import FormulaicError
from formulaic.parser.types import Factor, Term

from wordpaths.errors import InputError
from wordpaths.study.columns import column_name, meaning
from wordpaths.study.measure_names import MEASURES

LONGEST = 200  # characters
MOST_COLUMNS = 8
_CALL = re.compile(r"(log|C)\((?:`([^`]+)`|([^`()]+))\)")
_EXAMPLE = "Write a measure, a tilde and columns, as in `aspl ~ year + gender`."


class Variable(NamedTuple):
    column: str
    function: str = ""  # log, or C for numbers that only name categories

    @property
    def name(self) -> str:
        return f"{self.function}({self.column})" if self.function else self.column

    def values(self, books: pd.DataFrame) -> pd.Series:
        """Numbers or categories, and missing where a cell is empty. `books` is indexed by book."""
        cells = books[self.column]
        if not pd.api.types.is_numeric_dtype(cells):
            cells = _typed(cells.mask(cells == ""), self.function == "C" or self.column in _NAMES)
        if self.function == "C":
            return cells.astype("str")
        if self.function == "log":
            if not pd.api.types.is_numeric_dtype(cells) or (cells <= 0).any():
                raise InputError(f"`{self.name}` needs numbers above zero")
            return np.log(cells)
        return cells


_NAMES = ("book", "title", "author", "group", "part")  # a book can be called 1984


def _typed(cells: pd.Series, are_names: bool) -> pd.Series:
    plain = cells.str.replace(r"(?<=\d)[, ](?=\d{3}(?!\d))", "", regex=True)  # 12,000
    numbers = pd.to_numeric(plain.str.replace(r"(?<=\d),(?=\d\d?$)", ".", regex=True), "coerce")
    is_number = np.isfinite(numbers.astype(float))
    if are_names or (is_number.sum() <= cells.count() / 2 and cells.name != "year"):
        return cells.groupby(cells.str.casefold()).transform("first").reindex(cells.index)
    # Read as categories, one `c. 1850` would silently turn a trend into a hundred groups.
    for book, cell in cells[~is_number].dropna().items():
        raise InputError(
            f"`{cells.name}` holds numbers, but that of {book} is {cell!r}. Mend it in books.tsv, "
            f"or write `C({cells.name})` for categories"
        )
    return numbers.astype(float)


def categories_of(cells: pd.Series) -> list[str]:
    """In the order of the alphabet and of numbers. The others are compared with the first."""
    return sorted(
        set(cells), key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(9), name.casefold())
    )


class Question(NamedTuple):
    text: str
    outcome: Variable
    terms: list[tuple[Variable, ...]]  # each is a product, and () is the constant

    @property
    def variables(self) -> list[Variable]:
        return list(dict.fromkeys(variable for term in self.terms for variable in term))

    def design(self, values: pd.DataFrame) -> pd.DataFrame:
        """`values` has a column for each variable's name. formulaic only looks those up."""
        terms = [
            Term([Factor(one.name, eval_method="lookup") for one in term] or [_CONSTANT])
            for term in self.terms
        ]
        kinds = {
            name: pd.CategoricalDtype(categories_of(values[name]))
            for name in values.select_dtypes(exclude="number")
        }
        plain = values.astype(kinds)
        return pd.DataFrame(SimpleFormula(terms).get_model_matrix(plain, context={}), dtype=float)


_CONSTANT = Factor("1", eval_method="literal")


def parse_question(text: str, columns: Collection[str]) -> Question:
    """`columns` are the sheet's."""
    try:
        return _parsed(" ".join(text.split()), {*columns, *MEASURES})
    except InputError as error:
        raise InputError(f"The question `{text[:LONGEST]}` {error}") from None


def _parsed(text: str, columns: set[str]) -> Question:
    if len(text) > LONGEST or re.search(r"(?:\*\*|\^)(?!\s*[23]\s*(?:$|[-+]))", text):
        raise InputError(f"is over {LONGEST} characters long, or has a power above 3.")
    if len(set(re.findall(r"`[^`]*`|[^\W\d]\w*(?![\w(])", text))) > MOST_COLUMNS + 1:
        raise InputError(f"names more than {MOST_COLUMNS} columns.")
    try:
        formula = Formula(text)
    except (FormulaicError, SyntaxError) as error:
        raise InputError(f"is no formula: {str(error).splitlines()[0]} {_EXAMPLE}") from None
    sides = [getattr(formula, side, None) for side in ("lhs", "rhs")]
    if not all(isinstance(side, SimpleFormula) and len(side) for side in sides):
        raise InputError(f"is no formula. {_EXAMPLE}")
    left, right = ([_variables(term, columns) for term in side or ()] for side in sides)
    if [len(term) for term in left] != [1] or left[0][0].function == "C":
        raise InputError(f"has more than one measure before its tilde. {_EXAMPLE}")
    if any(left[0][0].column == one.column for term in right for one in term):
        raise InputError(f"has `{left[0][0].column}` on both sides.")
    return Question(text, left[0][0], right)


def _variables(term: Term, columns: set[str]) -> tuple[Variable, ...]:
    variables = []
    for factor in (one for one in term.factors if one != _CONSTANT):
        call = _CALL.fullmatch(factor.expr)
        if not call and factor.eval_method is not Factor.EvalMethod.LOOKUP:
            raise InputError(f"has `{factor.expr}`, but only log() and C() can be used.")
        name = column_name((call[2] or call[3]) if call else factor.expr)
        if f"{name}_sheet" in columns:
            raise InputError(
                f"names `{name}`, which is a column of both yours and wordpaths'. Write "
                f"`{name}_sheet` for yours, or rename it in books.tsv."
            )
        if not (found := [one for one in (name, meaning(name)) if one in columns]):
            close = difflib.get_close_matches(name, columns, 1)
            hint = (
                f"Did you mean `{close[0]}`?"
                if close
                else f"There are: {', '.join(sorted(columns))}."
            )
            raise InputError(f"names `{name}`, which is no measure or column of books.tsv. {hint}")
        variables.append(Variable(found[0], call[1] if call else ""))
    return tuple(variables)
