"""The measures of the growing networks whose L the curves have."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from wordpaths.defaults import DEFAULTS
from wordpaths.io.tables import stacked
from wordpaths.logs import with_progress
from wordpaths.network.altering import Text, shuffle_words
from wordpaths.network.walk import Walk, hubs_first
from wordpaths.paths.growth import grow
from wordpaths.paths.protocol import book_sizes, shared_sizes, stride_at
from wordpaths.study.measure_names import HUBS, OF_GROWTH
from wordpaths.targets.structure.topology import Topology

# The offsets of a network of up to so many nodes.
OFFSETS = {1000: 32, 10_000: 8, np.inf: 4}
# The costly measures take a quarter of them. So does shuffled text, which is alike throughout.
FEWER = 4
LARGEST_SHUFFLED = 16_000  # few studies compare larger networks, which take most of the time


def growth_table(tokens: Sequence[str], threads: int = 1) -> pd.DataFrame:
    """`shuffled` is the mean with the words in a random order, around marks that stay."""
    book, tables = Text.from_tokens(tokens), {}
    shuffled = shuffle_words(book, np.random.default_rng(len(tokens)))
    texts = {"tokens": (book, shuffled), "words": (book.words(), shuffled.words())}
    for mode, (real, random) in with_progress(texts.items(), len(texts)):
        vocabulary = len((walk := real.walk()).vocabulary)
        sizes = shared_sizes(min(vocabulary, LARGEST_SHUFFLED))
        baseline = mean_growth(random.walk(), sizes, FEWER, threads)
        tables[mode] = mean_growth(walk, book_sizes(vocabulary), 1, threads).assign(
            shuffled=baseline["mean"], shuffled_offsets=baseline["offsets"]
        )
    return stacked({mode: table.reset_index() for mode, table in tables.items()}, "mode")


def mean_growth(walk: Walk, sizes: list[int], thinning: int, threads: int) -> pd.DataFrame:
    """By measure and size. A network in which a measure is not defined does not count."""
    rows = [
        {"nodes": network.node_count}
        | cheap_measures(network)
        | (costly_measures(network, threads) if is_whole else {})
        for network, is_whole in networks(walk, sizes, thinning)
    ]
    values = pd.DataFrame(rows).melt("nodes", var_name="measure").groupby(["measure", "nodes"])
    table = values["value"].agg(mean="mean", offsets="count").loc[list(OF_GROWTH)]
    table.insert(1, "sd", values["value"].std(ddof=0).round(12))
    return table.assign(mean=table["mean"].round(12), sd=table["sd"].where(table["offsets"] > 1))


def networks(walk: Walk, sizes: list[int], thinning: int) -> Iterator[tuple[Topology, bool]]:
    """Each, and whether the costly measures are taken too."""
    plan: dict[int, dict[int, bool]] = defaultdict(dict)
    for size in sizes:
        offsets = range(0, len(walk.nodes), stride_at(size, DEFAULTS["stride"]))
        count = next(count for largest, count in OFFSETS.items() if size <= largest) // thinning
        # Midway in each stretch, so that a book's opening has no more weight than the rest.
        for index in range(count):
            offset = offsets[(2 * index + 1) * len(offsets) // (2 * count)]
            plan[offset][size] = plan[offset].get(size, False) or index % FEWER == (count > 1)
    for offset, own in plan.items():
        edges, _, edge_counts = grow(walk, offset, list(own))
        for (size, is_whole), count in zip(own.items(), edge_counts, strict=True):
            yield Topology(size, edges[:count]), is_whole


def cheap_measures(network: Topology) -> dict[str, float]:
    return {
        "clustering": network.clustering.mean(),
        "transitivity": network.transitivity,
        "assortativity": network.graph.assortativity_degree(),
        "efficiency": network.distances.efficiency,
        "diameter": network.distances.diameter,
    }


def costly_measures(network: Topology, threads: int) -> dict[str, float]:
    values = network.betweenness(threads)
    of_hubs = values[hubs_first(network.node_count, network.edges) < HUBS].sum()
    return {
        "modularity": network.communities.modularity,
        "hub_betweenness": of_hubs / (values.sum() or np.nan),
    }
