"""Each language's effect of punctuation, by word forms, by lemmas and without its articles."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.stats.means import Estimate, mean_of
from wordpaths.stats.regression import regression_term
from wordpaths.stats.variants import Variant, measures_with, sizes_for
from wordpaths.study.authors import authors_of
from wordpaths.study.table import averaged_books
from wordpaths.text.languages.rules import RULES, UNICODE, entries
from wordpaths.text.marks import sequence_of

FORMS, LEMMAS, NO_ARTICLES = "word forms", "lemmas", "without articles"
COLUMNS = [
    *("language", "form", "nodes", "aspl", "aspl_words", "effect", "low", "high", "books"),
    *("authors", "top_word_share", "sttr", "marks_per_word", "unit", "left_out", "note"),
]
TEST_COLUMNS = ["test", "estimate", "low", "high", "p", "r2", "languages"]
PREDICTORS = ("top_word_share", "sttr")
FEWEST_LANGUAGES = 4


def without_articles(tokens: Sequence[str], language: str) -> Iterator[Variant]:
    if articles := set(entries(RULES.get(language, UNICODE).articles)):
        yield "articles", "false", [token for token in tokens if token not in articles]


def top_word_share(tokens: Sequence[str]) -> float:
    words = sequence_of(tokens, "words")
    return max(Counter(words).values()) / len(words)


def atlas_tables(measures: pd.DataFrame, curves: pd.DataFrame, variants: pd.DataFrame) -> Tables:
    """`measures` has each book's `top_word_share` too."""
    size, authors, rows = sizes_for(measures)[0], authors_of(measures), []
    ways = {FORMS: variants[:0], LEMMAS: rows_of(variants, setting="lemmatize")}
    ways[NO_ARTICLES] = rows_of(variants, setting="articles")
    for form, variant in ways.items():
        books = averaged_books(measures_with(measures, curves, variant, size)).set_index("book")
        if form != FORMS:
            books = books[books.index.isin(variant["book"])].assign(top_word_share=np.nan)
        for language, own in books.groupby("language"):
            means = own.dropna(subset="effect")[
                ["aspl", "aspl_words", "marks_per_word", *PREDICTORS]
            ].mean()
            row = {"language": language, "form": form, "nodes": size, **means.round(6)}
            rows.append(row | mean_of(own["effect"], authors).cells())
    atlas = pd.DataFrame(rows).rename(columns={"value": "effect"}).reindex(columns=COLUMNS)
    return {"atlas": atlas, "explanations": pd.DataFrame(_tests(atlas), columns=TEST_COLUMNS)}


def _tests(atlas: pd.DataFrame) -> Iterator[dict[str, float | str]]:
    """Over the languages' means, since a language's books share its grammar."""
    forms = rows_of(atlas, form=FORMS).dropna(subset=["effect", *PREDICTORS]).set_index("language")
    if len(forms) < FEWEST_LANGUAGES:
        return
    tests = {f"slope on {name}": (forms["effect"], forms[name]) for name in PREDICTORS}
    known = forms.loc[forms.index.isin(list(RULES)), "effect"]  # to have articles, or to lack them
    deleted = rows_of(atlas, form=NO_ARTICLES).set_index("language")["effect"].reindex(known.index)
    lacks = deleted.isna().astype(float)
    if 1 < lacks.sum() < len(known) - 1:
        tests["lacks articles"] = known, lacks
        tests["lacks articles, once the others' are deleted"] = deleted.fillna(known), lacks
    for name, (effects, predictor) in tests.items():
        design = np.column_stack([predictor, np.ones(len(effects))])
        term = regression_term(effects, design, effects.index, 0)
        cells = Estimate(term, 0, 0, "", [], "").cells()
        fit = {"r2": round(effects.corr(predictor) ** 2, 4), "languages": len(effects)}
        yield cells | fit | {"test": name, "estimate": cells["value"]}
