"""L(N) of a book's altered texts, all from the same places and at the same sizes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from wordpaths.network.altering import Numbers, Text
from wordpaths.network.walk import Walk
from wordpaths.paths.curves import mean_curve, offset_table
from wordpaths.paths.growth import Growth, grow
from wordpaths.paths.measuring import load_engine
from wordpaths.paths.protocol import shared_sizes
from wordpaths.targets.experiments.variants import variants_of

# These bound the time for a book that the user has not named.
SURVEYED_TOKENS = 100_000
SURVEYED_NODES = 5012
MIN_OFFSETS = 40
# Larger networks span several strides, so nearer offsets would measure the same text again.
FULL_STRIDE_NODES = 1000
OFFSETS_PER_LARGE_NETWORK = 8


class Plan(NamedTuple):
    places: Numbers
    largest: int
    engine: str

    @classmethod
    def for_book(cls, book: Text, stride: int, is_named: bool, engine: str) -> Self:
        length = len(book.tokens)
        places = np.arange(0, length, min(stride, max(1, length // MIN_OFFSETS)))
        return cls(places, length if is_named else SURVEYED_NODES, engine)

    def growths(self, text: Text, walk: Walk, sizes: Sequence[int]) -> Iterator[Growth]:
        small = [size for size in sizes if size <= FULL_STRIDE_NODES]
        for index, offset in enumerate(text.offsets_at(self.places).tolist()):
            yield grow(walk, offset, small if index % OFFSETS_PER_LARGE_NETWORK else sizes)


def studied_text(tokens: Sequence[str], is_named: bool) -> Text:
    return Text.from_tokens(tokens if is_named else tokens[:SURVEYED_TOKENS])


def curve_of(growths: Iterable[Growth], engine: str) -> pd.DataFrame:
    """The mean curve of these networks, with their mean number of edges."""
    distance_sums = load_engine(engine).distance_sums
    rows = []
    for index, growth in enumerate(growths):
        sums = distance_sums(*growth)
        rows.append(np.array([[index] * len(sums), growth.node_counts, growth.edge_counts, sums]).T)
    networks = offset_table(rows)
    return mean_curve(networks).assign(edges=networks.groupby("nodes")["edges"].mean().to_numpy())


def measure_variants(book: Text, plan: Plan) -> pd.DataFrame:
    """A curve for each altered text, up to the largest size that all of them reach."""
    curves = []
    for variant, text in variants_of(book):
        walk = text.walk()
        sizes = shared_sizes(min(plan.largest, len(walk.vocabulary)))
        curve = curve_of(plan.growths(text, walk, sizes), plan.engine)
        counts = {"words": len(text.word_positions()), "marks": len(text.mark_positions())}
        curves.append(pd.DataFrame(variant._asdict() | counts | dict(curve.items())))
    table = pd.concat(curves, ignore_index=True)
    return table[table["nodes"] <= min(curve["nodes"].max() for curve in curves)]
