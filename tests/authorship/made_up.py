"""Made-up authors: Markov chains over real function words, a few marks and nonsense."""

import numpy as np
import pandas as pd

from wordpaths.targets.authorship.tables import authorship_tables
from wordpaths.targets.authorship.texts import numbered

ENGLISH = "the of and to a in that it was he with for as his on at by but not had"
FUNCTION_WORDS = {
    "en": ENGLISH.split(),
    "zh": list("的了是在我他你也就都不这那和又把"),
}
NONSENSE = [f"zq{a}{b}" for a in "abcdef" for b in "uvwxyz"]


def tokens_by(style, length, seed=0, language="en"):
    """`style` seeds the author's chain, and `seed` the text."""
    words = [*FUNCTION_WORDS[language], ",", ".", *NONSENSE]
    habits = np.random.default_rng(style)
    weights = habits.lognormal(0, 0.5, len(words)) / np.arange(3, len(words) + 3)
    chain = (weights * habits.lognormal(0, 0.5, (len(words), len(words)))).cumsum(axis=1)
    state, tokens = 0, []
    for draw in np.random.default_rng([style, seed]).random(length):
        state = chain[state].searchsorted(draw * chain[state, -1])
        tokens.append(words[state])
    return tokens


def known_books(styles=3, books=2, length=3000):
    """Each book's id, author and tokens. Author A has style 0 and the books a0, a1 and so on."""
    return [
        (f"{'abcdef'[style]}{seed}", "ABCDEF"[style], tokens_by(style, length, seed))
        for style in range(styles)
        for seed in range(books)
    ]


def texts_of(books):
    return numbered(books, "en")


def facts(book, author, **details):
    row = {"book": book, "title": book, "author": author, "language": "en"}
    row |= {"translation_of": "", "translator": "", "same_text_as": ""}
    return row | details


def tables_of(books, **details):
    """`details` has further facts of some books, by id."""
    tokens = {book: sequence for book, _, sequence in books}
    rows = [facts(book, author, **details.get(book, {})) for book, author, _ in books]
    return authorship_tables(pd.DataFrame(rows), tokens.__getitem__)
