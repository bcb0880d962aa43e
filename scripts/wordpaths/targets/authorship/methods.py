"""The three methods. Each learns from known books, and gives excerpts' distances to the authors."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize

from wordpaths.targets.authorship.chains import (
    author_chains,
    link_matrix,
    links,
    relative_entropies,
    shares,
)
from wordpaths.targets.authorship.sample_networks import SAMPLE
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Text, Training, evenly_spaced

WAN_NODES = 200
# The punctuation of older Chinese books is a modern editor's.
WITHOUT_MARKS = ("zh",)
DELTA_WORDS = 1000
CLASSIFIER_NODES = 300
# A fit is repeated for each book, so in a large study each book gives fewer samples.
MAX_SAMPLES = 4000
SAMPLES_PER_BOOK = (10, 150)


class Wan:
    """`wan`: the relative entropy from a text's chain of function words to each author's."""

    def __init__(self, training: Training, marks: bool | None = None) -> None:
        words = training.vocabulary
        self.marks = words.language not in WITHOUT_MARKS if marks is None else marks
        eligible = words.is_function_word | (words.is_mark & self.marks)
        self.nodes = training.most_frequent(WAN_NODES, eligible)
        matrices = training.sum_by_author(self.matrix(text.whole) for text in training.texts)
        self.log_chains = np.log(author_chains(matrices))

    def matrix(self, excerpt: Excerpt) -> Numbers:
        columns, text = self.nodes.columns, excerpt.text
        if excerpt == text.whole:
            source, target = columns[text.links.row], columns[text.links.col]
            kept = (source >= 0) & (target >= 0)
            return link_matrix(source[kept], target[kept], text.links.data[kept], self.nodes.size)
        ends = text.vocabulary.ends_sentence[excerpt.sequence]
        return link_matrix(*links(columns[excerpt.sequence], ends), self.nodes.size)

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


class Classifier:
    """`network`: a linear classifier on the measures of equally long samples' networks."""

    def __init__(self, training: Training) -> None:
        self.nodes = training.most_frequent(CLASSIFIER_NODES)
        quota = int(np.clip(MAX_SAMPLES // len(training.texts), *SAMPLES_PER_BOOK))
        tables = [
            self.features(text, evenly_spaced(range(len(text.sequence) // SAMPLE), quota))
            for text in training.texts
        ]
        labels = np.repeat(training.labels, [len(table) for table in tables])
        # This penalty averages the features' correlation matrix with the identity.
        ridge = RidgeClassifier(alpha=len(labels), class_weight="balanced", solver="cholesky")
        self.model = make_pipeline(StandardScaler(), ridge).fit(np.concatenate(tables), labels)

    def features(self, text: Text, samples: Sequence[int]) -> Numbers:
        """Square roots, so that the variance of a count does not grow with it."""
        measures = text.sample_networks.measures(samples, self.nodes.columns, self.nodes.size)
        return np.sqrt(measures.reshape(len(samples), -1))

    def distances(self, excerpts: Sequence[Excerpt]) -> Numbers:
        """Minus the mean score of an excerpt's samples, which is the score of their mean."""
        means = [
            self.features(text, range(start // SAMPLE, end // SAMPLE)).mean(axis=0)
            for text, start, end in excerpts
        ]
        scores = self.model.decision_function(np.array(means))
        return -scores if scores.ndim == 2 else np.column_stack([scores, -scores])
