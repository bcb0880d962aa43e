"""A book's text, and the ways to alter it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.network.walk import Walk
from wordpaths.text.marks import is_mark

Numbers = NDArray[np.int64]


@dataclass(frozen=True)
class Text:
    """`places` says where in the book each token stands, so that all altered texts can be read
    from the same points of the story, and differ by the alteration alone.
    """

    vocabulary: NDArray[np.object_]
    is_mark: NDArray[np.bool_]  # for each entry of the vocabulary
    tokens: Numbers  # entries of the vocabulary
    places: Numbers  # never falling

    @classmethod
    def from_tokens(cls, tokens: Sequence[str]) -> Self:
        numbers, vocabulary = pd.factorize(np.array(tokens, object))
        marks = np.array([is_mark(token) for token in vocabulary])
        return cls(vocabulary, marks, numbers, np.arange(len(tokens)))

    def strings(self) -> list[str]:
        return self.vocabulary[self.tokens].tolist()

    def walk(self) -> Walk:
        return Walk.from_tokens(self.strings())

    def offsets_at(self, places: Numbers) -> Numbers:
        """The first token at or after each place of the book, which is read as a cycle."""
        return np.searchsorted(self.places, places) % len(self.tokens)

    def counts(self) -> Numbers:
        return np.bincount(self.tokens, minlength=len(self.vocabulary))

    def mark_positions(self) -> Numbers:
        return np.flatnonzero(self.is_mark[self.tokens])

    def word_positions(self) -> Numbers:
        return np.flatnonzero(~self.is_mark[self.tokens])

    def without_positions(self, positions: Numbers) -> Self:
        tokens, places = np.delete(self.tokens, positions), np.delete(self.places, positions)
        return replace(self, tokens=tokens, places=places)

    def without(self, entries: Collection[int]) -> Self:
        return self.without_positions(np.flatnonzero(np.isin(self.tokens, list(entries))))

    def words(self) -> Self:
        return self.without_positions(self.mark_positions())


def shuffle_words(text: Text, random: np.random.Generator) -> Text:
    """The words in a random order, around marks that stay where they are."""
    tokens, words = text.tokens.copy(), text.word_positions()
    tokens[words] = random.permutation(tokens[words])
    return replace(text, tokens=tokens)


def move_marks(text: Text, random: np.random.Generator) -> Text:
    """The same marks in random gaps, between words that keep their order."""
    return insert_marks(text.words(), text.tokens[text.mark_positions()], random)


def spread_marks(text: Text) -> Text:
    """The same marks in their order, with equally many words between them."""
    words, marks = text.words(), text.tokens[text.mark_positions()]
    after = ((np.arange(len(marks)) + 1) * len(words.tokens) - 1) // max(1, len(marks))
    return with_marks_after(words, after, marks)


def with_mark_count(text: Text, count: int, random: np.random.Generator) -> Text:
    """Drops marks at random, or keeps them all and adds more of the same mix in random gaps."""
    positions = random.permutation(text.mark_positions())
    if count <= len(positions) or len(positions) == 0:
        return text.without_positions(positions[count:])
    return insert_marks(text, np.resize(text.tokens[positions], count - len(positions)), random)


def insert_marks(text: Text, marks: Numbers, random: np.random.Generator) -> Text:
    """Marks seldom stand together in a book, so every empty gap gets one before any gets two."""
    words = text.word_positions()
    is_taken = text.is_mark[np.roll(text.tokens, -1)[words]]
    gaps = np.concatenate(
        [random.permutation(words[~is_taken]), random.permutation(words[is_taken])]
    )
    return with_marks_after(text, np.resize(gaps, len(marks)), random.permutation(marks))


def with_marks_after(text: Text, after: Numbers, marks: Numbers) -> Text:
    tokens = np.insert(text.tokens, after + 1, marks)
    return replace(text, tokens=tokens, places=np.sort(np.append(text.places, text.places[after])))
