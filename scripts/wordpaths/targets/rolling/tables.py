"""L of the network that each stretch of a book makes, and where that stretch lies."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from wordpaths.paths.curves import aspl
from wordpaths.stats.stretches import SIZES, within_text
from wordpaths.text.marks import count_marks

COLUMNS = ["mode", "nodes", "start", "end", "chapter", "aspl"]
FEWEST_STRETCHES = 4  # that fit into the book end to end


def rolling_table(
    tokens: Sequence[str], paragraphs: pd.DataFrame, offsets: Mapping[str, pd.DataFrame]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The stretches and the chapters. Both modes' places count the words before them."""
    marks = count_marks(tokens)
    words_before = np.cumsum([0, *(token not in marks for token in tokens)])
    places = {"tokens": words_before, "words": np.arange(words_before[-1] + 1)}
    firsts = paragraphs[paragraphs["chapter"] > 0].drop_duplicates("chapter")
    chapters = firsts[["chapter"]].assign(start=words_before[firsts["start"]])
    lengths = offsets["words"].groupby("nodes")["tokens"].mean()
    fitting = (
        size for size in SIZES if FEWEST_STRETCHES * lengths.get(size, np.inf) <= words_before[-1]
    )
    size, tables = next(fitting, SIZES[-1]), []
    for mode, table in offsets.items():
        networks = within_text(table, size, len(places[mode]) - 1)
        start, end = (
            places[mode][one]
            for one in (networks["offset"], networks["offset"] + networks["tokens"])
        )
        begun = np.searchsorted(chapters["start"], (start + end) / 2, "right")
        chapter = np.concatenate([[0], chapters["chapter"]])[begun]
        found = aspl(networks["distance_sum"], networks["nodes"])
        tables.append(networks.assign(mode=mode, start=start, end=end, chapter=chapter, aspl=found))
    return pd.concat(tables)[COLUMNS], chapters
