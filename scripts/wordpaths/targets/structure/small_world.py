"""A network's measures beside those of random networks."""

import igraph
import numpy as np
import pandas as pd

from wordpaths.targets.structure.links import Links
from wordpaths.targets.structure.shuffling import ROUNDS_TO_SETTLE, Shuffle
from wordpaths.targets.structure.topology import Topology, seeded_igraph

# Small random networks differ more from each other, and cost less.
EDGES_IN_ALL_REFERENCES = 400_000
MIN_REFERENCES, MAX_REFERENCES = 3, 30
BINS_PER_DECADE = 5
MIN_IN_SLOPE_BIN = 5


def with_same_degrees(network: Topology) -> list[Topology]:
    shuffle = Shuffle(Links.from_edges(network.node_count, network.edges), np.random.default_rng(0))
    shuffle.advance(ROUNDS_TO_SETTLE)
    count = np.clip(EDGES_IN_ALL_REFERENCES // len(network.edges), MIN_REFERENCES, MAX_REFERENCES)
    return [Topology(links.node_count, links.pairs) for links in shuffle.draws(count)]


def with_same_mean_degree(network: Topology, seed: int) -> Topology:
    with seeded_igraph(seed):
        graph = igraph.Graph.Erdos_Renyi(network.node_count, m=len(network.edges))
    return Topology(network.node_count, np.array(graph.get_edgelist(), np.uint32))


def measures_of(network: Topology, aspl: float) -> dict[str, float]:
    return {
        "aspl": aspl,
        "mean_local_clustering": network.clustering.mean(),
        "transitivity": network.transitivity,
        "assortativity": network.graph.assortativity_degree(),
        "modularity": network.communities.modularity,
    }


def small_world(network: Topology, same_degrees: list[Topology]) -> dict[str, float]:
    """Of a connected network. Its references can fall apart; their L is their largest part's."""
    nodes, row = network.node_count, measures_of(network, network.aspl)
    row["mean_degree"] = network.degrees.mean()
    row["diameter"] = network.distances.diameter
    row["efficiency"] = network.distances.efficiency
    row["communities"] = max(network.communities.membership) + 1
    row["references"] = len(same_degrees)
    # The chance that two nodes are linked. A few draws have too few triangles to measure it.
    row["clustering_random"] = row["mean_degree"] / (nodes - 1)
    randoms = (with_same_mean_degree(network, seed) for seed in range(len(same_degrees)))
    row["aspl_random"] = float(np.mean([one.aspl_of_largest_component() for one in randoms]))
    drawn = pd.DataFrame(measures_of(one, one.aspl_of_largest_component()) for one in same_degrees)
    row |= drawn.mean().add_suffix("_same_degrees").to_dict()
    row |= drawn.std().round(12).add_suffix("_same_degrees_sd").to_dict()
    row["small_world_index"] = index_of(row, row["clustering_random"], row["aspl_random"])
    row["small_world_index_same_degrees"] = index_of(
        row, row["mean_local_clustering_same_degrees"], row["aspl_same_degrees"]
    )
    return row


def index_of(row: dict[str, float], clustering: float, aspl: float) -> float:
    """(C / C_reference) / (L / L_reference), after Humphries and Gurney (2008)."""
    return (
        row["mean_local_clustering"] / clustering / (row["aspl"] / aspl) if clustering else np.nan
    )


def clustering_by_degree(network: Topology, same_degrees: list[Topology]) -> pd.DataFrame:
    """Means in logarithmic bins, from degree 2."""

    def binned(one: Topology) -> pd.DataFrame:
        nodes = pd.DataFrame({"degree": one.degrees, "clustering": one.clustering})[one.degrees > 1]
        bins = nodes.groupby(np.floor(BINS_PER_DECADE * np.log10(nodes["degree"])).to_numpy())
        return bins.mean().assign(nodes=bins.size())

    reference = np.mean([binned(one)["clustering"] for one in same_degrees], axis=0)
    return binned(network).assign(clustering_same_degrees=reference)


def clustering_slope(bins: pd.DataFrame, lowest_degree: int) -> float:
    """Of ln C against ln k, by least squares."""
    is_full = (bins["nodes"] >= MIN_IN_SLOPE_BIN) & (bins["clustering"] > 0)
    used = bins[is_full & (bins["degree"] >= lowest_degree)]
    if len(used) < 3:
        return np.nan
    return float(np.polyfit(np.log(used["degree"]), np.log(used["clustering"]), 1)[0])
