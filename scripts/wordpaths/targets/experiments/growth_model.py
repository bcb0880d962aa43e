"""The paper's model of a text (section II.2): a walk that grows its own network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.compiling import kernel, part
from wordpaths.paths.growth import Growth

MAX_PROPOSALS = 64


class GrowthModel(NamedTuple):
    """Token tau is a new node with probability min(1, p0 tau^(delta - 1)). Otherwise it is any
    node but the last, drawn by degree^xi, where xi = 1 - c1 t^-eta and t counts the nodes.

    The first two tokens are always new, and an edge that is walked again adds no degree.
    """

    p0: float
    delta: float
    c1: float
    eta: float

    def xi(self, nodes: int) -> float:
        return 1 - self.c1 * nodes**-self.eta


class ModelText(NamedTuple):
    """Nodes and edges are numbered as they arrive."""

    nodes: Indices
    edges: Indices

    def growth(self, sizes: Sequence[int]) -> Growth:
        """The network at the moment that its Nth node arrives, for each N of `sizes`."""
        node_counts = np.array(sizes, np.uint32)
        newest = np.maximum.accumulate(self.edges[:, 1])
        edge_counts = np.searchsorted(newest, node_counts - 1) + 1
        return Growth(self.edges[: edge_counts[-1]], node_counts, edge_counts.astype(np.uint32))


def new_node_chances(p0: float, delta: float, length: int) -> NDArray[np.float64]:
    """For each token of a text. Their running sum is the expected number of nodes.

    >>> new_node_chances(1, 0.5, 4).round(2).tolist()
    [1.0, 1.0, 0.58, 0.5]
    """
    chances = np.minimum(1, p0 * np.arange(1.0, length + 1) ** (delta - 1))
    chances[:2] = 1
    return chances


def simulate(
    model: GrowthModel, random: np.random.Generator, *, length: int = 0, size: int = 0
) -> ModelText:
    """Walks until the text has at least `length` tokens and `size` nodes."""
    if not (model.p0 > 0 and 0 < model.delta <= 1 and model.c1 >= 0 and model.eta >= 0):
        raise ValueError(f"{model} needs p0 > 0, 0 < delta <= 1, c1 >= 0 and eta >= 0.")
    return ModelText(*walk_model(*model, length, size, random))


@part
def draw_node(
    degrees: list[int], ends: list[int], last: int, xi: float, random: np.random.Generator
) -> int:
    """Any node but `last`, with a probability of exactly degree^xi over their sum.

    The weights change with every new node, so they are never stored. For 0 <= xi <= 1, k^xi lies
    under its tangent at the mean degree, a + b k. That is a mixture of a uniform node and a
    uniform end of an edge, which rejection thins to k^xi. For xi < 0, 1 takes the tangent's place.
    """
    count, mean = len(degrees), len(ends) / len(degrees)
    slope_share = max(xi, 0.0)
    for _ in range(MAX_PROPOSALS):
        if random.random() < slope_share:
            node = ends[int(random.random() * len(ends))]
        else:
            node = int(random.random() * count)
        ratio = degrees[node] / mean if xi > 0 else float(degrees[node])
        if node != last and random.random() * (1 + slope_share * (ratio - 1)) < ratio**xi:
            return node
    # Where nearly all proposals fail, weighing every node is quicker.
    logs = xi * np.log(np.array(degrees))
    logs[last] = -np.inf
    totals = np.exp(logs - logs.max()).cumsum()
    return int(np.searchsorted(totals, random.random() * totals[-1], side="right"))


@kernel("(float64, float64, float64, float64, int64, int64, npy_rng)")
def walk_model(
    p0: float,
    delta: float,
    c1: float,
    eta: float,
    length: int,
    size: int,
    random: np.random.Generator,
) -> tuple[Indices, Indices]:
    """The node of each token, and the edges, each with its older node first."""
    nodes, ends, degrees, joined = [0, 1], [0, 1], [1, 1], {1}
    xi = 1 - c1 * 2.0**-eta
    while len(nodes) < length or len(degrees) < size:
        last = nodes[-1]
        if random.random() < p0 * (len(nodes) + 1.0) ** (delta - 1):
            node = len(degrees)
            degrees.append(0)
            xi = 1 - c1 * float(len(degrees)) ** -eta
        else:
            node = draw_node(degrees, ends, last, xi, random)
        nodes.append(node)
        older, newer = min(last, node), max(last, node)
        # The pairs are counted off in a triangle, which spreads them well over the hash table.
        pair = newer * (newer + 1) // 2 + older
        if pair not in joined:
            joined.add(pair)
            for end in (older, newer):
                ends.append(end)
                degrees[end] += 1
    return np.array(nodes, np.uint32), np.array(ends, np.uint32).reshape(-1, 2)
