"""An undirected, unweighted network, with each measure computed once."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import igraph
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordpaths.network.walk import Indices
from wordpaths.paths.betweenness import betweenness
from wordpaths.paths.bitset import distance_sums
from wordpaths.paths.curves import aspl
from wordpaths.paths.growth import Growth
from wordpaths.paths.node_distances import Distances, node_distances

LEIDEN_ITERATIONS = 5


class Communities(NamedTuple):
    membership: list[int]
    modularity: float


@dataclass(frozen=True)
class Topology:
    node_count: int
    edges: Indices

    @cached_property
    def graph(self) -> igraph.Graph:
        return igraph.Graph(self.node_count, self.edges.astype(np.int64))

    @cached_property
    def degrees(self) -> NDArray[np.int64]:
        return np.bincount(self.edges.ravel(), minlength=self.node_count)

    @cached_property
    def components(self) -> NDArray[np.int64]:
        links = np.ones(len(self.edges), bool), self.edges.T
        matrix = sparse.coo_array(links, (self.node_count, self.node_count))
        return sparse.csgraph.connected_components(matrix, directed=False)[1]

    def largest_component(self) -> Topology:
        inside = self.components == np.bincount(self.components).argmax()
        if inside.all():
            return self
        numbers = (inside.cumsum() - 1).astype(np.uint32)
        return Topology(int(inside.sum()), numbers[self.edges[inside[self.edges[:, 0]]]])

    @cached_property
    def clustering(self) -> NDArray[np.float64]:
        """The share of the pairs of a node's neighbours that are linked; 0 if it has no pair."""
        return np.array(self.graph.transitivity_local_undirected(mode="zero"))

    @property
    def transitivity(self) -> float:
        return float(self.graph.transitivity_undirected())

    @cached_property
    def communities(self) -> Communities:
        """Through GraphBase, since Graph's wrapper takes a third as long again to check them."""
        with seeded_igraph(0):
            membership, _ = igraph.GraphBase.community_leiden(
                self.graph, normalize_resolution=True, n_iterations=LEIDEN_ITERATIONS
            )
        return Communities(membership, self.graph.modularity(membership))

    @cached_property
    def distances(self) -> Distances:
        """The network must be connected."""
        return node_distances(self.node_count, self.edges)

    @property
    def aspl(self) -> float:
        return float(aspl(self.distances.sums.sum(), self.node_count))

    def betweenness(self, threads: int = 1) -> NDArray[np.float64]:
        return betweenness(self.node_count, self.edges, int(self.distances.sums.sum()), threads)

    def aspl_of_largest_component(self) -> float:
        """For a network whose nodes' own sums are not wanted, which the curves' search skips."""
        part = self.largest_component()
        total = distance_sums(*Growth.single(part.node_count, part.edges))[0]
        return float(aspl(total, part.node_count))


@contextmanager
def seeded_igraph(seed: int) -> Iterator[None]:
    igraph.set_random_number_generator(random.Random(seed))
    try:
        yield
    finally:
        igraph.set_random_number_generator(random)
