"""Made-up authors: Markov chains over real function words, a few marks and nonsense."""

from string import ascii_lowercase

import numpy as np
import pandas as pd

from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.features import Features
from wordpaths.targets.authorship.model import Model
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
        (
            f"{ascii_lowercase[style]}{seed}",
            ascii_lowercase[style].upper(),
            tokens_by(style, length, seed),
        )
        for style in range(styles)
        for seed in range(books)
    ]


def texts_of(books):
    return numbered(books, "en", Reach())


def model_of(known, *held_out):
    return Model(known, Features([*known, *held_out], 1000))


def distances_of(model, excerpts):
    return model.distances(excerpts, model.profiles.deviations(excerpts))


def facts(book, author, **details):
    row = {"book": book, "title": book, "author": author, "language": "en"}
    row |= {"translation_of": "", "translator": "", "same_text_as": ""}
    return row | details


def tables_of(books, **details):
    """`details` has further facts of some books, by id."""
    tokens = {book: sequence for book, _, sequence in books}
    rows = [facts(book, author, **details.get(book, {})) for book, author, _ in books]
    return authorship_tables(pd.DataFrame(rows), tokens.__getitem__, Reach())
