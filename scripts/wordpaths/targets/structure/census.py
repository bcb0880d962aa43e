"""Counts the connected triads without listing the open ones, of which a hub has millions.

Two links of one node make an open triad unless a third closes it. So the degrees and the
triangles give all 13 counts (Moody 1998).
"""

from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.compiling import kernel
from wordpaths.targets.structure.links import IN, KINDS, MUTUAL, OUT, TRIADS, Links

Counts = NDArray[np.int64]


def triad_of(kinds: dict[tuple[int, int], int]) -> Counts:
    """A one at the triad that has these links."""
    arcs = {pair for pair, kind in kinds.items() if kind & OUT}
    arcs |= {(other, one) for (one, other), kind in kinds.items() if kind & IN}
    forms = [{(new[one], new[other]) for one, other in arcs} for new in permutations(range(3))]
    return np.array([triad in forms for triad in TRIADS.values()], np.int64)


def triangle_effects() -> Counts:
    """What a triangle adds to the counts, by its links: itself, minus three open triads."""
    effects = np.zeros((4, 4, 4, len(TRIADS)), np.int64)
    for kinds in product(KINDS, repeat=3):
        links = dict(zip([(0, 1), (1, 2), (0, 2)], kinds, strict=True))
        opened = sum(triad_of(links | {pair: 0}) for pair in links)
        effects[kinds] = triad_of(links) - opened
    return effects


TRIANGLE_EFFECTS = triangle_effects()
PAIRS_OF_LINKS = {
    (one, other): triad_of({(0, 1): one, (0, 2): other})
    for one, other in product(KINDS, repeat=2)
    if one <= other
}


def census(links: Links) -> Counts:
    """The count of each of TRIADS."""
    degrees, triangles = count_triangles(*links)
    counts = np.tensordot(triangles, TRIANGLE_EFFECTS, 3)
    for (one, other), triad in PAIRS_OF_LINKS.items():
        pairs = degrees[one] @ degrees[other]
        counts += triad * ((pairs - degrees[one].sum()) // 2 if one == other else pairs)
    return counts


@kernel("(int64, uint32[:, ::1], int64)")
def count_triangles(node_count: int, pairs: Indices, one_way: int) -> tuple[Counts, Counts]:
    """The nodes' degrees of each kind, and the triangles by the kinds of their three links.

    Only the lesser node of a link lists it, so a hub's list is short.
    """
    degrees = np.zeros((4, node_count), np.int64)
    starts = np.zeros(node_count + 1, np.int64)
    for index in range(len(pairs)):
        source, target = pairs[index, 0], pairs[index, 1]
        degrees[OUT if index < one_way else MUTUAL, source] += 1
        degrees[IN if index < one_way else MUTUAL, target] += 1
        starts[max(source, target)] += 1
    starts = np.cumsum(starts)
    greater, kinds = np.empty(len(pairs), np.uint32), np.empty(len(pairs), np.uint8)
    for index in range(len(pairs)):
        source, target = pairs[index, 0], pairs[index, 1]
        lesser = max(source, target)
        starts[lesser] -= 1
        greater[starts[lesser]] = min(source, target)
        kinds[starts[lesser]] = MUTUAL if index >= one_way else OUT if source == lesser else IN

    triangles = np.zeros((4, 4, 4), np.int64)
    kind_to = np.zeros(node_count, np.uint8)  # from the node in hand; 0 for no link
    for node in range(node_count):
        own = range(starts[node], starts[node + 1])
        for index in own:
            kind_to[greater[index]] = kinds[index]
        for index in own:
            middle, first_kind = greater[index], kinds[index]
            for onward in range(np.uint64(starts[middle]), np.uint64(starts[middle + 1])):
                triangles[first_kind, kinds[onward], kind_to[greater[onward]]] += 1
        for index in own:
            kind_to[greater[index]] = 0
    return degrees, triangles
