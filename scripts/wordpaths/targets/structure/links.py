"""A network as the shuffle and the triad census see it, and the 13 connected triads."""

from typing import NamedTuple, Self

import numpy as np

from wordpaths.network.walk import Indices, hubs_first

# A link as one of its nodes sees it.
OUT, IN, MUTUAL = KINDS = 1, 2, 3
# In the order of Milo et al. 2004.
# The arcs among the nodes 0, 1 and 2. Node 0 is the centre of an open triad.
OPEN = {
    "021D": {(0, 1), (0, 2)},
    "021U": {(1, 0), (2, 0)},
    "021C": {(1, 0), (0, 2)},
    "111D": {(0, 1), (1, 0), (2, 0)},
    "111U": {(0, 1), (1, 0), (0, 2)},
    "201": {(0, 1), (1, 0), (0, 2), (2, 0)},
}
CLOSED = {
    "030T": {(1, 0), (0, 2), (1, 2)},
    "030C": {(1, 0), (0, 2), (2, 1)},
    "120D": {(0, 1), (0, 2), (1, 2), (2, 1)},
    "120U": {(1, 0), (2, 0), (1, 2), (2, 1)},
    "120C": {(1, 0), (0, 2), (1, 2), (2, 1)},
    "210": {(0, 1), (1, 0), (0, 2), (1, 2), (2, 1)},
    "300": {(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)},
}
TRIADS = OPEN | CLOSED


class Links(NamedTuple):
    """Each linked pair of nodes once: first the one-way links, then the mutual ones.

    Nodes are renumbered by falling degree, which a shuffle leaves as it is.
    """

    node_count: int
    pairs: Indices
    one_way: int  # how many are

    @classmethod
    def from_arcs(cls, node_count: int, arcs: Indices) -> Self:
        sources, targets = arcs.astype(np.int64).T
        forward, backward = sources * node_count + targets, targets * node_count + sources
        mutual = np.isin(forward, backward, assume_unique=True)
        pairs = np.concatenate([arcs[~mutual], arcs[mutual & (sources < targets)]])
        return cls(node_count, hubs_first(node_count, pairs)[pairs], int((~mutual).sum()))

    @classmethod
    def from_edges(cls, node_count: int, edges: Indices) -> Self:
        """An undirected network has mutual links only."""
        return cls(node_count, hubs_first(node_count, edges)[edges], 0)
