"""From a study's books to all the tables of authorship, one language at a time."""

from collections.abc import Callable, Sequence

import pandas as pd

from wordpaths.errors import InputError
from wordpaths.logs import log, with_progress
from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.disputes import dispute_tables, tested_length
from wordpaths.targets.authorship.features import SHORTEST, Features
from wordpaths.targets.authorship.layout import layout_tables
from wordpaths.targets.authorship.roles import (
    can_be_studied,
    languages_of,
    roles_table,
    shortcoming,
)
from wordpaths.targets.authorship.texts import Text, numbered
from wordpaths.targets.authorship.trials import score_tables, trial_tables

DECIMALS = 6  # later digits depend on the CPU
NOTHING_TO_STUDY = (
    f"Authorship needs books of {SHORTEST} tokens or more that are not translations, by at least "
    "two authors of one language. Add some, and fill in `author` in config/books.tsv."
)


def authorship_tables(
    books: pd.DataFrame, tokens_of: Callable[[str], Sequence[str]], reach: Reach
) -> dict[str, pd.DataFrame]:
    """By name. Raises an InputError if no language has enough authors and books."""
    roles = roles_table(books, [len(tokens_of(book)) for book in books["book"]])
    languages = languages_of(roles)
    lacking = list(filter(None, (shortcoming(*language) for language in languages.items())))
    studied = {language: some for language, some in languages.items() if can_be_studied(some)}
    if not studied:
        raise InputError("\n".join(lacking) or NOTHING_TO_STUDY)
    for message in lacking:
        log.warning(message)
    found = []
    for language, some in with_progress(studied.items(), len(studied)):
        rows = zip(some["book"], some["author"], map(tokens_of, some["book"]), strict=True)
        found.append(language_tables(numbered(rows, language, reach)))
    return {"books": roles} | {
        name: of_all_languages([one[name] for one in found]) for name in found[0]
    }


def language_tables(texts: Sequence[Text]) -> dict[str, pd.DataFrame]:
    known = [text for text in texts if text.author]
    disputed = [text for text in texts if not text.author]
    features = Features(known, min(len(text.sequence) for text in texts))
    attributed, verified = trial_tables(
        known, features, (tested_length(t, known) for t in disputed)
    )
    answers = dispute_tables(known, disputed, features, verified)
    return score_tables(attributed, verified) | answers | layout_tables(texts)


def of_all_languages(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """An empty table would turn the others' numbers into objects."""
    table = pd.concat([one for one in tables if len(one)] or tables, ignore_index=True)
    numbers = table.select_dtypes(float)
    return table.assign(**{str(name): numbers[name].round(DECIMALS) + 0.0 for name in numbers})
