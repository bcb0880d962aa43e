"""The authors' profiles, and a text's similarity to each. This gives the answers."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from sklearn.preprocessing import normalize

from wordpaths.targets.authorship.features import KINDS, Features
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Training

SHRINKAGE = 0.3  # added to each variance, as a share of it
# Of a root count, which is 0.25 by chance alone. A word that never varied would decide all.
LEAST_VARIANCE = 0.05


class Profiles:
    """Similarity is the cosine between a text's features and an author's, as a mean over KINDS.

    It is taken after whitening by the covariance of the known samples. So features that go together
    count once, and what many books share, such as much dialogue, counts for little.
    """

    def __init__(self, training: Training, features: Features) -> None:
        self.features, books = features, np.bincount(training.labels)[:, None]
        learnt = set(training.texts)
        held_out = [features.samples(text.whole) for text in features.means if text not in learnt]
        self.centres, self.roots, weights = [], [], []
        for kind, moments in enumerate(features.moments):
            sums = training.sum_by_author(features.means[text][kind] for text in training.texts)
            means, total = sums / books, sums.sum(axis=0, keepdims=True)
            # Taking the held-out books from the moments of all is far quicker than summing anew.
            absent = (samples[kind] / np.sqrt(len(samples[kind])) for samples in held_out)
            removed = np.concatenate([total / np.sqrt(books.sum()), *absent])
            covariance = (moments - removed.T @ removed) / books.sum()
            np.fill_diagonal(covariance, (1 + SHRINKAGE) * covariance.diagonal() + LEAST_VARIANCE)
            root = cholesky(covariance.T, lower=True, overwrite_a=True, check_finite=False)
            self.centres.append(means.mean(axis=0))
            self.roots.append(root)
            directions = normalize(whitened(root, means - self.centres[-1]))
            weights.append(solve_triangular(root, directions.T, "T", True, check_finite=False))
        self.weights = np.concatenate(weights)  # features by authors

    def deviations(self, excerpts: Sequence[Excerpt]) -> Numbers:
        """From the mean author, so scaled that their product with `weights` is the similarity."""
        parts = []
        by_kind = zip(*map(self.features.mean_of, excerpts), strict=True)
        for means, centre, root in zip(by_kind, self.centres, self.roots, strict=True):
            lengths = np.linalg.norm(whitened(root, means - centre), axis=1, keepdims=True)
            parts.append((means - centre) / np.where(lengths, lengths, 1))
        return np.hstack(parts) / len(parts)

    def distances(self, deviations: Numbers, kinds: Sequence[str] = KINDS) -> Numbers:
        """Excerpts by authors, by these kinds of feature alone."""
        chosen = np.isin(self.features.kinds, kinds) * len(KINDS) / len(kinds)
        return 1 - (chosen * deviations) @ self.weights


def whitened(root: Numbers, rows: Numbers) -> Numbers:
    return solve_triangular(root, rows.T, lower=True, check_finite=False).T
