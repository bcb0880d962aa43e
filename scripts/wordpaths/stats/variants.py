"""The measures of a book that is read in another way, at just the sizes that are compared."""

from collections.abc import Iterable, Sequence

import pandas as pd

from wordpaths.network.walk import Walk
from wordpaths.paths.curves import offset_table
from wordpaths.paths.description import described_curve, type_token_ratio, with_tokens_read
from wordpaths.paths.measuring import measure_offsets
from wordpaths.stats.measures import at_size, of_words
from wordpaths.study.measure_names import MEASURES
from wordpaths.text.marks import MODES, sequence_of

COLUMNS = ["setting", "value", "mode", "nodes", "aspl", "edges", "tokens", "q", "length", "sttr"]
TEXT_COLUMNS = ("setting", "value", "mode")
OFFSETS = 100
SMALL_SIZE = 1000  # which books reach even in characters or in lemmas

type Variant = tuple[str, str, Sequence[str]]  # a setting, its value, and the tokens with it


def sizes_for(measures: pd.DataFrame) -> list[int]:
    size = int(measures["nodes"].iloc[0])
    return sorted({min(size, SMALL_SIZE), size})


def measure_variants(variants: Iterable[Variant], sizes: list[int], engine: str) -> pd.DataFrame:
    """A size that the text does not reach has a row without L."""
    rows = []
    for setting, value, tokens in variants:
        for mode in MODES:
            sequence = sequence_of(tokens, mode)
            row = {"setting": setting, "value": value, "mode": mode, "length": len(sequence)}
            curve, distinct = pd.DataFrame(), len(set(sequence))
            if reached := [size for size in sizes if size <= distinct]:
                walk, stride = Walk.from_tokens(sequence), max(1, len(sequence) // OFFSETS)
                offsets = offset_table([measure_offsets(walk, stride, engine, sizes=reached)])
                curve = described_curve(walk, with_tokens_read(walk, offsets)).set_index("nodes")
                row["sttr"] = type_token_ratio(walk)
            rows += curve.reindex(sizes).assign(nodes=sizes, **row).to_dict("records")
    return pd.DataFrame(rows, columns=COLUMNS)


def measures_with(
    measures: pd.DataFrame, curves: pd.DataFrame, variant: pd.DataFrame, size: int
) -> pd.DataFrame:
    """The table of measures at this size. Books that `variant` lacks keep their usual ones.

    Measures that a variant does not have, such as the peak, are empty for its books.
    """
    table = measures.set_index("book").assign(nodes=size)
    usual = at_size(curves, size)
    table[usual.columns] = usual
    if len(variant):
        counts = (
            variant[variant["nodes"] == size]
            .drop(columns="tokens")
            .rename(columns={"length": "tokens"})
        )
        own = at_size(variant, size).join(of_words(counts))
        names = [name for name in table if name in MEASURES]
        table[names] = table[names].astype(float)
        table.loc[own.index, names] = own.reindex(columns=names)
    return table.reset_index()
