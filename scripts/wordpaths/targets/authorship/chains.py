"""Function-word adjacency networks as Markov chains, after Segarra, Eisen and Ribeiro (2015)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordpaths.defaults import DEFAULTS
from wordpaths.paths.compiling import kernel

Matrix = NDArray[np.float64]
Nodes = NDArray[np.int32]


class Reach(NamedTuple):
    discount: float = DEFAULTS["wan_alpha"]
    window: int = DEFAULTS["wan_window"]


@kernel("(int32[::1], boolean[::1], int64, float64, int64)")
def link_matrix(
    nodes: Nodes, ends: NDArray[np.bool_], size: int, discount: float, window: int
) -> Matrix:
    """Q: the sum of discount^(d - 1) over each two nodes that are d <= window tokens apart.

    `nodes` is -1 at the other tokens. `ends` flags each sentence's last; no link passes one.
    """
    matrix = np.zeros((size, size + 1))  # the last column takes the other tokens
    for first in range(len(nodes)):
        if nodes[first] >= 0:
            weight = 1.0
            for second in range(first + 1, min(first + window + 1, len(nodes))):
                if ends[second - 1]:
                    break
                matrix[nodes[first], nodes[second]] += weight
                weight *= discount
    return matrix[:, :size].copy()


def shares(counts: Matrix) -> Matrix:
    """Each row over its sum. An empty row stays empty."""
    sums = counts.sum(axis=-1, keepdims=True)
    return counts / np.where(sums > 0, sums, 1)


def stationary(matrix: Matrix) -> Matrix:
    """The stationary distribution of a text's chain, from its Q.

    A short text has empty rows, and may have words that lead only to each other and would take
    all the weight. So each row gains one link, spread as the text's links arrive.
    """
    arrivals = shares(matrix.sum(axis=0))
    # The walk restarts at each added link, so π is in proportion to the visits between restarts.
    moves = matrix / (matrix.sum(axis=1, keepdims=True) + 1)
    return shares(np.linalg.solve(np.eye(len(matrix)) - moves.T, arrivals))


def author_chains(matrices: Matrix) -> Matrix:
    """A chain in which every transition is possible, for each author's Q.

    Skipping the transitions that an author lacks would reward having little text. Each row
    gains instead as many links as there are nodes. They are spread as all authors' links from
    that node are, but reweighted to this author's use of each target: the plain mean chain would
    suit any odd text better than a well-attested author does.
    """
    size = matrices.shape[-1]
    pooled = matrices.sum(axis=0)
    arrivals, all_arrivals = shares(matrices.sum(axis=1) + 0.5), shares(pooled.sum(axis=0) + 0.5)
    affinity = pooled / all_arrivals + size
    return shares(matrices + size * shares(affinity * arrivals[:, None, :]))


def relative_entropies(matrix: Matrix, log_chains: Matrix) -> Matrix:
    """Σ π(i) P(i, j) ln(P(i, j) / P'(i, j)) in nats, from a text's Q to each chain P'.

    Transitions that the text lacks add nothing, and so neither do its empty rows.
    """
    used = np.flatnonzero(matrix.any(axis=0) | matrix.any(axis=1))
    matrix = matrix[used][:, used]
    source, target = np.nonzero(matrix)
    steps = matrix[source, target] / matrix.sum(axis=1)[source]
    flows = stationary(matrix)[source] * steps
    return (np.log(steps) - log_chains[:, used[source], used[target]]) @ flows
