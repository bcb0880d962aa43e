"""The tables of one co-occurrence network."""

from collections.abc import Collection

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.stats.laws import cumulative_counts
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.nodes import keyword_table, node_table
from wordpaths.targets.structure.regimes import (
    LOWEST_DEGREE_PER_WINDOW,
    Degrees,
    RegimeFit,
    fit_regimes,
    objection,
)
from wordpaths.targets.structure.small_world import (
    clustering_by_degree,
    clustering_slope,
    small_world,
    with_same_degrees,
)
from wordpaths.targets.structure.topology import Topology

REGIME_COLUMNS = (
    *("exponent_low", "exponent_high", "crossover", "crossover_low", "crossover_high"),
    "kernel_nodes",
)


def network_tables(
    text: Cooccurrences, betweenness: NDArray[np.float64], stopwords: Collection[str]
) -> dict[str, pd.DataFrame]:
    network = Topology(len(text.vocabulary), text.edges.pairs)
    restricted = Topology(network.node_count, network.edges[text.above_chance])
    lowest = LOWEST_DEGREE_PER_WINDOW * text.window
    same_degrees = with_same_degrees(network)
    clustering = clustering_by_degree(network, same_degrees)
    fit = fit_regimes(network.degrees, lowest)
    note = objection(fit)
    regimes = None if note else fit

    nodes = node_table(text, network, betweenness)
    nodes["kernel"] = nodes["degree"].astype("Int64") >= (
        regimes.law.crossover if regimes else pd.NA
    )
    kernel = nodes[nodes["kernel"]].sort_values("degree", ascending=False, kind="stable")
    laws = regime_row(regimes, len(kernel)) | {
        "bic_gain": fit.bic_gain if fit else np.nan,
        "clustering_slope": clustering_slope(clustering, lowest),
        "note": note,
    }
    rows = [
        {"network": "full"} | sizes(network) | small_world(network, same_degrees),
        {"network": "restricted"} | sizes(restricted),
    ]
    if len(restricted.edges):
        component = restricted.largest_component()
        rows[1] |= small_world(component, with_same_degrees(component))
    return {
        "nodes": nodes,
        "edges": edge_table(text),
        "keywords": keyword_table(nodes, stopwords),
        "kernel": kernel[["token", "degree", "frequency"]],
        "small_world": pd.DataFrame(rows),
        "degree_laws": pd.DataFrame([{"lowest_degree": lowest} | laws]),
        "degrees": degree_table(network.degrees, regimes),
        "clustering": clustering,
    }


def sizes(network: Topology) -> dict[str, object]:
    component = network.largest_component()
    return {
        "nodes": network.node_count,
        "edges": len(network.edges),
        "components": network.components.max() + 1,
        "measured_on": "whole network" if component is network else "largest component",
        "component_nodes": component.node_count,
        "component_edges": len(component.edges),
    }


def regime_row(fit: RegimeFit | None, kernel_nodes: int) -> dict[str, float]:
    if fit is None:
        return {"two_regimes": False} | dict.fromkeys(REGIME_COLUMNS, np.nan)
    law = fit.law
    values = law.exponent_low, law.exponent_high, law.crossover, *fit.crossover_range
    named = zip(REGIME_COLUMNS, (*values, kernel_nodes), strict=True)
    return {"two_regimes": True} | dict(named)


def degree_table(degrees: Degrees, fit: RegimeFit | None) -> pd.DataFrame:
    """The share of the nodes with at least each degree, and what the fitted law makes of it."""
    values, at_least = cumulative_counts(degrees)
    share, fitted = at_least / len(degrees), np.full(len(values), np.nan)
    if fit:
        inside = values >= fit.law.lowest
        fitted[inside] = share[inside][0] * fit.law.ccdf(values[inside])
    nodes = -np.diff(at_least, append=0)
    return pd.DataFrame({"degree": values, "nodes": nodes, "share_from": share, "fitted": fitted})


def edge_table(text: Cooccurrences) -> pd.DataFrame:
    """`forward` counts the target after the source, and `backward` the source after the target."""
    pairs, weights = text.edges
    forward = text.counts[pairs[:, 0], pairs[:, 1]]
    table = pd.DataFrame(np.array(text.vocabulary, object)[pairs], columns=["source", "target"])
    return table.assign(
        weight=weights, forward=forward, backward=weights - forward, restricted=text.above_chance
    )
