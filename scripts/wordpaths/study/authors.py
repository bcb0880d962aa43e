"""One spelling for each author."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from functools import cache

import pandas as pd
import regex

from wordpaths.study.books import whole_of
from wordpaths.text.languages.simplifying import simplify

# Taken for a name, one of these would make a single author of all disputed books.
NOBODY = ("", "anonymous", "anon", "unknown", "disputed", "佚名", "无名氏", "不详", "未知")


@cache
def name_key(name: str) -> str:
    """The name without its letter case, spacing, punctuation or Chinese script.

    >>> name_key("H. G. Wells"), name_key("蕭　紅"), name_key("?")
    ('hgwells', '萧红', '')
    """
    return simplify(
        regex.sub(r"[\s\p{P}\p{Cf}]", "", unicodedata.normalize("NFKC", name).casefold())
    )


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each name its most frequent spelling, or the first of those. Empty if it is nobody's."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name in names:
        spellings[name_key(name)][name] += 1
    return {
        name: "" if key in NOBODY else counts.most_common(1)[0][0]
        for key, counts in spellings.items()
        for name in counts
    }


def authors_of(books: pd.DataFrame) -> dict[Hashable, str]:
    """Each book's author in their usual spelling. Empty where that is not known."""
    authors = books.drop_duplicates("book").set_index("book")["author"]
    return authors.map(usual_spellings(authors)).to_dict()


def authors_or_books(books: pd.DataFrame) -> dict[Hashable, str]:
    """A book whose author is unknown stands for its own, and so for that of all its parts."""
    return {book: name or whole_of(book) for book, name in authors_of(books).items()}
