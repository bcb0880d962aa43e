"""Random networks in which each node keeps its in-, out- and mutual degree (Milo et al. 2004).

Swapping the ends of two random links mixes slowly here: the hubs are nearly all linked, so a link
between two of them can seldom move, and those links decide most triangles. Instead two nodes
trade all their neighbours at once, as in the Curveball algorithm (Strona et al. 2014). Neighbours
that have the same kinds of link to the two, whichever way round, are permuted. That leaves the
uniform distribution as it is, and it can also change the kind of a link between hubs.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.compiling import inlined, kernel
from wordpaths.targets.structure.links import IN, MUTUAL, OUT, Links

# In a round all nodes trade, and then again this many of the largest hubs, which mix last.
ROUND = (None, 1024, 256, 64)
ROUNDS_TO_SETTLE = 40
ROUNDS_BETWEEN = 6
NOWHERE = -1


class Shuffle:
    """A Markov chain that starts at the given network.

    A link has a slot in the lists of both its nodes. Each slot keeps its owner and its kind.
    """

    def __init__(self, links: Links, random: np.random.Generator) -> None:
        self.start, self.random = links, random
        ends, kinds = links.pairs.ravel(), np.full(links.pairs.shape, MUTUAL, np.uint8)
        kinds[: links.one_way] = OUT, IN
        by_node = np.argsort(ends, kind="stable")
        self.owners, self.kinds = ends[by_node], kinds.ravel()[by_node]
        self.starts = np.searchsorted(self.owners, range(links.node_count + 1)).astype(np.uint32)
        self.neighbours = ends[by_node ^ 1]
        self.twins = np.argsort(by_node)[by_node ^ 1].astype(np.uint32)  # a link's other slot

    @property
    def links(self) -> Links:
        mutual = (self.kinds == MUTUAL) & (self.owners < self.neighbours)
        slots = np.concatenate([np.flatnonzero(self.kinds == OUT), np.flatnonzero(mutual)])
        pairs = np.column_stack([self.owners[slots], self.neighbours[slots]])
        return self.start._replace(pairs=pairs)

    def advance(self, rounds: int) -> Links:
        """Partners tend to have similar degrees, since a hub has little to trade with a rare word.

        Any two can meet, though, and who meets never depends on the links.
        """
        log_ranks = np.log(np.arange(1, self.start.node_count + 1))
        for traders in ROUND * rounds:
            order = np.argsort(self.random.normal(log_ranks[:traders], 2)).astype(np.uint32)
            draws = self.random.random(self.starts[len(order)])
            trade(order, draws, self.starts, self.kinds, self.neighbours, self.twins)
        return self.links

    def draws(self, count: int) -> Iterator[Links]:
        """Nearly independent networks, once the chain has settled."""
        return (self.advance(ROUNDS_BETWEEN) for _ in range(count))


@inlined
def exchange(one: int, other: int, neighbours: Indices, twins: Indices) -> None:
    neighbours[one], neighbours[other] = neighbours[other], neighbours[one]
    twins[one], twins[other] = twins[other], twins[one]


@kernel("(uint32[::1], float64[::1], uint32[::1], uint8[::1], uint32[::1], uint32[::1])")
def trade(
    order: Indices,
    draws: NDArray[np.float64],
    starts: Indices,
    kinds: NDArray[np.uint8],
    neighbours: Indices,
    twins: Indices,
) -> None:
    """Between the first two nodes of `order`, then the next two, and so on."""
    slot_at_second = np.full(len(starts), NOWHERE, np.int32)
    # For each two kinds, the slots of the neighbours met so far: the higher kind's, the lower's.
    members = np.empty((4, 4, 2 * (starts[1] - starts[0]), 2), np.uint32)
    sizes = np.zeros((4, 4), np.uint32)

    def deal(slot: int, lower_slot: int) -> None:
        """One step of Fisher and Yates's shuffle, among the neighbours with these kinds of link."""
        high, low = kinds[slot], 0 if lower_slot == NOWHERE else kinds[lower_slot]
        size = sizes[high, low]
        sizes[high, low] += 1
        members[high, low, size, 0], members[high, low, size, 1] = slot, lower_slot
        drawn = np.uint32(draws[slot] * (size + 1))
        exchange(np.uint32(slot), members[high, low, drawn, 0], neighbours, twins)
        if low:
            exchange(np.uint32(lower_slot), members[high, low, drawn, 1], neighbours, twins)

    for index in range(1, len(order), 2):
        first, second = order[index - 1], order[index]
        sizes[:] = 0
        for slot in range(starts[second], starts[second + 1]):
            slot_at_second[neighbours[slot]] = slot
        # Only slots that have been dealt change hands, so these still hold their own neighbours.
        for slot in range(starts[first], starts[first + 1]):
            shared = slot_at_second[neighbours[slot]]
            slot_at_second[neighbours[slot]] = NOWHERE
            if shared == NOWHERE:
                if neighbours[slot] != second:
                    deal(slot, NOWHERE)
            elif kinds[slot] > kinds[shared]:
                deal(slot, shared)
            elif kinds[slot] < kinds[shared]:
                deal(shared, slot)
        for slot in range(starts[second], starts[second + 1]):
            if slot_at_second[neighbours[slot]] == slot:
                slot_at_second[neighbours[slot]] = NOWHERE
                if neighbours[slot] != first:
                    deal(slot, NOWHERE)
        for node in (first, second):
            for slot in range(starts[node], starts[node + 1]):
                neighbours[twins[slot]], twins[twins[slot]] = node, slot
