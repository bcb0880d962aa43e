"""Which of a book's words are stop words."""

from collections.abc import Iterable
from pathlib import Path

import stopwordsiso

from wordpaths.function_words import FUNCTION_WORDS
from wordpaths.text.marks import is_mark
from wordpaths.text.simplifying import simplify
from wordpaths.text.tokens import fold_variants
from wordpaths.text.word_lists import read_word_list


def kept_list(language: str) -> set[str]:
    """Empty for a language that has none."""
    return set(FUNCTION_WORDS.get(language) or stopwordsiso.stopwords(language))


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
