"""What a book's growing networks are like, besides their distances."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.network.walk import Indices, Walk
from wordpaths.paths.compiling import kernel
from wordpaths.paths.curves import mean_curve
from wordpaths.paths.growth import grow

HUB_OFFSETS = 32  # Q varies little along a book
WINDOW = 1000  # of the standardised type-token ratio


def with_tokens_read(walk: Walk, offsets: pd.DataFrame) -> pd.DataFrame:
    """Adds to each network the number of tokens that it was grown from."""
    starts, sizes = (np.array(offsets[name], np.int64) for name in ("offset", "nodes"))
    return offsets.assign(tokens=tokens_read(walk.nodes, len(walk.vocabulary), starts, sizes))


@kernel("(uint32[::1], int64, int64[::1], int64[::1])")
def tokens_read(
    nodes: Indices, vocabulary: int, offsets: NDArray[np.int64], sizes: NDArray[np.int64]
) -> NDArray[np.int64]:
    """An offset's rows follow each other, with rising sizes."""
    read = np.empty(len(offsets), np.int64)
    seen_from = np.full(vocabulary, -1, np.int64)
    offset, position, distinct, count = -1, 0, 0, 0
    for row in range(len(offsets)):
        if offsets[row] != offset:
            offset, position, distinct, count = offsets[row], offsets[row], 0, 0
        while distinct < sizes[row]:
            distinct += seen_from[nodes[position]] != offset
            seen_from[nodes[position]] = offset
            position, count = position + 1 if position + 1 < len(nodes) else 0, count + 1
        read[row] = count
    return read


def described_curve(walk: Walk, offsets: pd.DataFrame) -> pd.DataFrame:
    """L at each size, with the mean `edges`, `tokens` and `q`. Takes `with_tokens_read`."""
    curve = mean_curve(offsets).join(offsets.groupby("nodes")[["edges", "tokens"]].mean(), "nodes")
    return curve.assign(q=hub_weights(walk, curve["nodes"].tolist()))


def hub_weights(walk: Walk, sizes: Sequence[int]) -> NDArray[np.float64]:
    """Q, the sum of the squared degrees over N squared, as a mean over evenly spaced offsets."""
    offsets = np.unique(np.arange(HUB_OFFSETS) * len(walk.nodes) // HUB_OFFSETS)
    squares = np.zeros(len(sizes))
    for growth in (grow(walk, offset, sizes) for offset in offsets.tolist()):
        for index, count in enumerate(growth.edge_counts):
            squares[index] += np.square(np.bincount(growth.edges[:count].ravel())).sum()
    return squares / len(offsets) / np.square(sizes)


def type_token_ratio(walk: Walk) -> float:
    """The share of distinct tokens in a stretch of 1,000, as a mean over the book's stretches."""
    if not (count := len(walk.nodes) // WINDOW):
        return np.nan
    stretches = np.sort(walk.nodes[: count * WINDOW].reshape(count, WINDOW))
    return float(np.count_nonzero(np.diff(stretches)) + count) / (count * WINDOW)
