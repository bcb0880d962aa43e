"""Chooses the growth model's parameters for a text."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import least_squares

from wordpaths.io.tables import FITTED_DECIMALS
from wordpaths.network.altering import Numbers, Text
from wordpaths.paths.growth import Growth
from wordpaths.stats.laws import log_spaced
from wordpaths.targets.experiments.growth_model import GrowthModel, new_node_chances, simulate
from wordpaths.targets.experiments.measuring import SURVEYED_NODES, curve_of
from wordpaths.targets.experiments.variants import generator

# Pairs of c1 and eta. A simulated curve is too noisy for an optimiser. The first pair is linear
# attachment, the limit of the paper's c1 > 0.
ATTACHMENTS = ((0.0, 0.0), *product((0.5, 1.0, 2.0, 4.0), (0.1, 0.25, 0.5)))
TRIAL_WALKS = 8
# In smaller networks, attachment hardly matters and chance does.
FIRST_FITTED_NODES = 100
# Far below this delta, a walk would need too many steps to reach a given size.
P0_AND_DELTA_BOUNDS = ((0.01, 0.2), (100, 1))


def mean_vocabulary(tokens: Numbers, lengths: Numbers) -> NDArray[np.float64]:
    """How many different tokens a passage of each length holds, over all offsets of the cycle.

    A token whose last occurrence is g steps back is new in min(g, length) of the passages.

    >>> mean_vocabulary(np.array([0, 0, 1, 2]), np.array([1, 2, 4])).tolist()
    [1.0, 1.75, 3.0]
    """
    positions = pd.Series(np.arange(len(tokens))).groupby(tokens)
    around_the_end = len(tokens) + positions.transform("min") - positions.transform("max")
    gaps = positions.diff().fillna(around_the_end).to_numpy()
    return np.array([np.minimum(gaps, length).mean() for length in lengths])


def fit_new_node_chances(tokens: Numbers, size: int) -> tuple[float, float]:
    """p0 and delta, by least squares on the logarithm of the vocabulary until it passes `size`.

    Heaps' law itself will not do: it ignores that a probability ends at 1, and its fit leaves
    out the first tokens, which decide the peak of L(N).
    """
    lengths = log_spaced(2, len(tokens))
    vocabulary = mean_vocabulary(tokens, lengths)
    end = np.searchsorted(vocabulary, size) + 1
    lengths, vocabulary = lengths[:end], vocabulary[:end]

    def residuals(values: NDArray[np.float64]) -> NDArray[np.float64]:
        expected = new_node_chances(values[0], values[1], lengths[-1]).cumsum()
        return np.log(expected[lengths - 1] / vocabulary)

    best = least_squares(residuals, [1, 0.7], bounds=P0_AND_DELTA_BOUNDS, xtol=1e-10, ftol=1e-12)
    p0, delta = best.x.round(FITTED_DECIMALS).tolist()
    return p0, delta


def model_growths(
    model: GrowthModel, sizes: Sequence[int], walks: int, purpose: str, text: Text
) -> Iterator[Growth]:
    """A walk is not a cycle, as it finds ever fewer new nodes. So seeds take offsets' place."""
    for seed in range(walks):
        yield simulate(model, generator(purpose, seed, text), size=sizes[-1]).growth(sizes)


def calibrate(text: Text, curve: pd.DataFrame, engine: str) -> GrowthModel:
    """p0 and delta follow the text's vocabulary; c1 and eta come nearest to its `curve`."""
    p0_and_delta = fit_new_node_chances(text.tokens, curve["nodes"].max())
    last = min(curve["nodes"].max(), SURVEYED_NODES)
    target = curve[curve["nodes"].between(min(FIRST_FITTED_NODES, last / 10), last)]

    def squared_error(model: GrowthModel) -> float:
        growths = model_growths(model, target["nodes"].tolist(), TRIAL_WALKS, "calibration", text)
        errors = curve_of(growths, engine)["aspl"].to_numpy() - target["aspl"].to_numpy()
        # Weighted by size, or the chance variation of the smallest networks would decide.
        return float(errors**2 @ target["nodes"].to_numpy())

    return min((GrowthModel(*p0_and_delta, *pair) for pair in ATTACHMENTS), key=squared_error)
