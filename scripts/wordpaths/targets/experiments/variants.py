"""The altered texts that are made of each book."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordpaths.network.altering import (
    Text,
    move_marks,
    shuffle_words,
    spread_marks,
    with_mark_count,
)
from wordpaths.targets.experiments.controls import (
    commonest_words,
    kinds_of_mark,
    matched_words,
    twin_word,
)

SEEDS = range(1, 6)
DENSITY_FACTORS = (0.25, 0.5, 2, 3, 5)
# Below the natural density of nearly all prose, so that it is reached by dropping marks.
EQUAL_MARKS_PER_WORD = 0.1


class Variant(NamedTuple):
    variant: str
    mark: str = ""
    factor: float = 1.0  # of the number of marks, in `density`
    seed: int = 0  # where nothing is random


def generator(purpose: str, seed: int, text: Text) -> np.random.Generator:
    """A stream of its own for each purpose, seed and text. A book's name has no part in it."""
    return np.random.default_rng([zlib.crc32(purpose.encode()), seed, len(text.tokens)])


def variants_of(book: Text) -> Iterator[tuple[Variant, Text]]:
    yield Variant("book"), book
    yield Variant("words"), book.words()
    yield Variant("even_marks"), spread_marks(book)
    for variant, _, words in word_controls(book):
        yield variant, book.without(words)
    kinds = kinds_of_mark(book)
    for mark, entries in kinds.items():
        others = [entry for other in kinds if other != mark for entry in kinds[other]]
        yield Variant("only_mark", mark), book.without(others)
        yield Variant("without_mark", mark), book.without(entries)
    for seed in SEEDS:
        yield from random_variants(book, seed)


def random_variants(book: Text, seed: int) -> Iterator[tuple[Variant, Text]]:
    shuffled = shuffle_words(book, generator("shuffled", seed, book))
    yield Variant("shuffled", seed=seed), shuffled
    yield Variant("shuffled_words", seed=seed), shuffled.words()
    yield Variant("moved_marks", seed=seed), move_marks(book, generator("moved", seed, book))
    natural = len(book.mark_positions())
    counts = {Variant("density", "", factor, seed): factor * natural for factor in DENSITY_FACTORS}
    if natural:
        counts[Variant("equal_density", seed=seed)] = EQUAL_MARKS_PER_WORD * len(
            book.word_positions()
        )
    for variant, count in counts.items():
        yield variant, with_mark_count(book, round(count), generator("density", seed, book))


def word_controls(book: Text) -> Iterator[tuple[Variant, int, list[int]]]:
    """Each control, with the number of marks that it stands for and the words that it removes."""
    counts, marks = book.counts(), len(book.mark_positions())
    yield Variant("without_matched"), marks, matched_words(book)
    yield Variant("without_commonest"), marks, commonest_words(book)
    for mark, entries in kinds_of_mark(book).items():
        count = int(counts[entries].sum())
        if (twin := twin_word(book, count)) is not None:
            yield Variant("without_twin", mark), count, [twin]


def controls_table(book: Text) -> pd.DataFrame:
    """Which words each control removes, and how near their count comes to the marks'."""
    counts = book.counts()
    return pd.DataFrame(
        {"variant": variant.variant, "mark": variant.mark, "mark_tokens": marks}
        | {"word_tokens": counts[words].sum(), "words": len(words)}
        | {"text": " ".join(book.vocabulary[words])}
        for variant, marks, words in word_controls(book)
    )
