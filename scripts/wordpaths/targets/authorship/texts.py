"""A language's books as arrays of numbers, their excerpts, and the set that a model learns from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordpaths.targets.authorship.chains import Reach, link_matrix
from wordpaths.text.languages.function_words import function_words
from wordpaths.text.languages.simplifying import simplify
from wordpaths.text.marks import PARAGRAPH, SENTENCE_ENDS, is_mark

Flags = NDArray[np.bool_]
Numbers = NDArray[np.float64]


class Vocabulary:
    """Tokens are numbered in sorted order, so that no book decides how ties are broken."""

    def __init__(self, tokens: Iterable[str], language: str) -> None:
        self.tokens, self.language = sorted(tokens), language
        listed, plain = function_words(language), self.tokens
        if language == "zh":  # the list is in simplified script, and the books may not be
            plain = simplify("\n".join(plain)).split("\n")
        ends = SENTENCE_ENDS | {PARAGRAPH}
        self.is_mark: Flags = np.array([is_mark(token) for token in self.tokens])
        self.is_function_word: Flags = np.array([word in listed for word in plain])
        self.ends_sentence: Flags = np.array([token in ends for token in self.tokens])


class Choice:
    """Some of the vocabulary. `columns` has each token's place among `tokens`, or -1."""

    def __init__(self, tokens: NDArray[np.intp], vocabulary: Vocabulary) -> None:
        self.tokens, self.size = tokens, len(tokens)
        self.columns = np.full(len(vocabulary.tokens), -1, np.int32)
        self.columns[tokens] = np.arange(len(tokens))


@dataclass(frozen=True, eq=False)
class Text:
    """What is cached here depends on this text alone, so every fold can share it."""

    book: str
    author: str
    sequence: NDArray[np.int32]
    vocabulary: Vocabulary
    reach: Reach

    @cached_property
    def counts(self) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The distinct tokens, and how often each occurs."""
        return np.unique(self.sequence, return_counts=True)

    @cached_property
    def links(self) -> sparse.coo_array:
        """Q between all function words and marks. An entry does not depend on the other nodes."""
        words = self.vocabulary
        nodes = Choice(np.flatnonzero(words.is_function_word | words.is_mark), words)
        matrix = sparse.coo_array(self.whole.link_matrix(nodes))
        ends = tuple(nodes.tokens[one] for one in matrix.coords)
        return sparse.coo_array((matrix.data, ends), (len(words.tokens),) * 2)

    @property
    def whole(self) -> Excerpt:
        return Excerpt(self, 0, len(self.sequence))

    def excerpts(self, length: int, step: int | None = None) -> list[Excerpt]:
        """From the start, without overlap unless `step` is given. A shorter rest is dropped."""
        starts = range(0, len(self.sequence) - length + 1, step or length)
        return [Excerpt(self, start, start + length) for start in starts]


class Excerpt(NamedTuple):
    text: Text
    start: int
    end: int

    @property
    def sequence(self) -> NDArray[np.int32]:
        return self.text.sequence[self.start : self.end]

    def link_matrix(self, nodes: Choice) -> Numbers:
        ends = self.text.vocabulary.ends_sentence[self.sequence]
        return link_matrix(nodes.columns[self.sequence], ends, nodes.size, *self.text.reach)

    def word_counts(self, words: Choice) -> Numbers:
        """Of each chosen word, and last of all other words together."""
        if self == self.text.whole:
            tokens, counts = self.text.counts
        else:
            tokens, counts = self.sequence, np.ones(self.end - self.start, np.intp)
        columns = words.columns[tokens] % (words.size + 1)
        weights = counts * ~self.text.vocabulary.is_mark[tokens]
        return np.bincount(columns, weights, words.size + 1).astype(float)


def numbered(
    books: Iterable[tuple[str, str, Sequence[str]]], language: str, reach: Reach
) -> list[Text]:
    """From each book's id, author and tokens. Only one book's strings are held at a time."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    read = [
        (book, author, np.fromiter(map(numbers.__getitem__, tokens), np.int32))
        for book, author, tokens in books
    ]
    vocabulary = Vocabulary(numbers, language)
    in_order = np.argsort([numbers[token] for token in vocabulary.tokens]).astype(np.int32)
    return [
        Text(book, author, in_order[sequence], vocabulary, reach) for book, author, sequence in read
    ]


class Training:
    def __init__(self, texts: Sequence[Text]) -> None:
        self.texts, self.vocabulary = texts, texts[0].vocabulary
        self.authors = sorted({text.author for text in texts})
        self.labels = np.array([self.authors.index(text.author) for text in texts])
        totals = np.zeros(len(self.vocabulary.tokens), np.int64)
        for tokens, counts in (text.counts for text in texts):
            totals[tokens] += counts
        used = np.flatnonzero(totals)
        self.by_frequency = used[np.argsort(-totals[used], kind="stable")]

    def most_frequent(self, size: int, among: Flags | None = None) -> Choice:
        ranked = self.by_frequency
        return Choice((ranked if among is None else ranked[among[ranked]])[:size], self.vocabulary)

    def sum_by_author(self, values: Iterable[Numbers]) -> Numbers:
        """From an array for each text."""
        sums: dict[int, Numbers] = {}
        for label, value in zip(self.labels, values, strict=True):
            sums[label] = sums.get(label, 0) + value
        return np.array([sums[label] for label in range(len(self.authors))])


def evenly_spaced[T](items: Sequence[T], most: int) -> list[T]:
    """The middle item of each of so many equal parts.

    >>> evenly_spaced(range(10), 2), evenly_spaced(range(2), 10)
    ([2, 7], [0, 1])
    """
    parts = min(most, len(items))
    return [items[(2 * part + 1) * len(items) // (2 * parts)] for part in range(parts)]
