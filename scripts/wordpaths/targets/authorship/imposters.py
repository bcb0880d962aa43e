"""The General Imposters method (Koppel and Winter 2014; Kestemont et al. 2016)."""

from functools import lru_cache

import numpy as np

from wordpaths.targets.authorship.profiles import Profiles
from wordpaths.targets.authorship.texts import Flags, Numbers

ROUNDS = 100
SCORES = ["similarity", "imposters"]


@lru_cache(4)
def random_halves(count: int) -> Flags:
    """A row for each round, with at least two chosen."""
    ranks = np.random.default_rng(count).permuted(np.tile(np.arange(count), (ROUNDS, 1)), axis=1)
    return ranks < max(2, count // 2)


def scores(profiles: Profiles, deviations: Numbers) -> Numbers:
    """Excerpts by authors by SCORES.

    In each round, half the features are kept, and half the authors stand as imposters.
    `imposters` is the share of the rounds in which an author is nearer than all of those.
    """
    kept, stands = map(random_halves, profiles.weights.shape)
    won = []
    for deviation in deviations:
        similarities = (kept * deviation) @ profiles.weights
        standing = np.where(stands, similarities, -np.inf)
        second, first = np.sort(standing, axis=1).T[-2:, :, None]
        won.append((similarities > np.where(standing == first, second, first)).mean(axis=0))
    return np.stack([deviations @ profiles.weights, won], axis=-1)
