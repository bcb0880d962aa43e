"""A book's tokens after the settings for stop words and lemmas."""

from collections.abc import Iterable
from itertools import accumulate, compress, pairwise
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordpaths.errors import InputError
from wordpaths.logs import log
from wordpaths.text.formats.loading import read_word_list
from wordpaths.text.languages.function_words import function_words
from wordpaths.text.languages.lemmas import lemmas_of
from wordpaths.text.languages.simplifying import simplify
from wordpaths.text.marks import is_mark, sequence_of
from wordpaths.text.tokens import fold_variants


class Prepared(NamedTuple):
    tokens: list[str]
    paragraph_starts: list[int]
    stopwords: list[str]  # those of this book; they are no keywords even where they stay


def prepare(
    book: str,
    tokens: list[str],
    paragraphs: pd.DataFrame,
    language: str,
    remove_stopwords: bool = False,
    lemmatize: bool = False,
    stopwords: str | None = None,
) -> Prepared:
    """Lemmas come first, since the tagger needs whole sentences."""
    listed = users_list(Path(stopwords)) if stopwords else function_words(language)
    if remove_stopwords and not listed and not stopwords:
        raise InputError(
            f"{book}: there is no stop word list for the language `{language}`. Give its "
            "two-letter code as `language` in books.tsv, or name your own list in `stopwords`."
        )
    starts, forms = paragraphs["start"].tolist(), tokens
    if lemmatize:
        pieces = [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]
        if (lemmas := lemmas_of(pieces, paragraphs["text"].tolist(), language)) is None:
            log.warning("%s keeps its word forms: no library has lemmas for `%s`.", book, language)
        forms = lemmas or tokens
    stops = stopwords_among({*tokens, *forms}, listed)
    if remove_stopwords:
        kept = list(map(stops.isdisjoint, zip(tokens, forms, strict=True)))
        kept_before = list(accumulate(kept, initial=0))
        starts, forms = [kept_before[start] for start in starts], list(compress(forms, kept))
    if len(sequence_of(list(set(forms)), "words")) < 2:
        raise InputError(
            f"{book}: fewer than two different words are left, which make no network. "
            "Turn off `remove_stopwords` and `lemmatize`, or exclude the book in books.tsv."
        )
    return Prepared(forms, starts, sorted(stops))


def users_list(path: Path) -> set[str]:
    lines = read_word_list(path, "stop word list", "stopwords")
    return {word for line in lines for word in line.split()}


def stopwords_among(tokens: Iterable[str], listed: Iterable[str]) -> set[str]:
    """Case, width, script and the kind of apostrophe do not matter. A mark is never one."""
    forms = set(map(plain_spelling, listed))
    return {one for one in set(tokens) if plain_spelling(one) in forms and not is_mark(one)}


def plain_spelling(word: str) -> str:
    word = fold_variants(word).lower().replace("’", "'")
    return word if word.isascii() else simplify(word)
