"""The field's two usual methods, which stand beside the answer and have no part in it."""

from collections.abc import Sequence

import numpy as np
from sklearn.preprocessing import StandardScaler, normalize

from wordpaths.targets.authorship.chains import (
    author_chains,
    relative_entropies,
    shares,
)
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Training

WAN_NODES = 200
# The punctuation of older Chinese books is a modern editor's.
WITHOUT_MARKS = ("zh",)
DELTA_WORDS = 1000


class Wan:
    """`wan`: the relative entropy from a text's chain of function words to each author's."""

    def __init__(self, training: Training) -> None:
        words = training.vocabulary
        eligible = words.is_function_word | (words.is_mark & (words.language not in WITHOUT_MARKS))
        self.nodes = training.most_frequent(WAN_NODES, eligible)
        matrices = training.sum_by_author(self.matrix(text.whole) for text in training.texts)
        self.log_chains = np.log(author_chains(matrices))

    def matrix(self, excerpt: Excerpt) -> Numbers:
        if excerpt != excerpt.text.whole:
            return excerpt.link_matrix(self.nodes)
        links, matrix = excerpt.text.links, np.zeros((self.nodes.size + 1,) * 2)
        matrix[self.nodes.columns[links.row], self.nodes.columns[links.col]] = links.data
        return matrix[:-1, :-1]

    def distances(self, excerpts: Sequence[Excerpt]) -> Numbers:
        return np.array([relative_entropies(self.matrix(one), self.log_chains) for one in excerpts])


class Delta:
    """`delta`: Burrows' Delta in its cosine form.

    An author's profile is the mean direction of their books, whatever the books' lengths.
    """

    def __init__(self, training: Training) -> None:
        self.words = training.most_frequent(DELTA_WORDS, ~training.vocabulary.is_mark)
        books = [text.whole for text in training.texts]
        self.scaler = StandardScaler().fit(self.frequencies(books))
        self.profiles = normalize(training.sum_by_author(self.directions(books)))

    def frequencies(self, excerpts: Sequence[Excerpt]) -> Numbers:
        return shares(np.array([one.word_counts(self.words) for one in excerpts]))[:, :-1]

    def directions(self, excerpts: Sequence[Excerpt]) -> Numbers:
        """The z-scores of the words' frequencies, scaled to length 1."""
        return normalize(self.scaler.transform(self.frequencies(excerpts)))

    def distances(self, excerpts: Sequence[Excerpt]) -> Numbers:
        return 1 - self.directions(excerpts) @ self.profiles.T
