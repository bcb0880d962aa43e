"""A curve within a tolerance of the full protocol's, from as few of its offsets as that takes."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordpaths.defaults import DEFAULTS
from wordpaths.logs import with_progress
from wordpaths.network.walk import Walk
from wordpaths.paths.curves import aspl, offset_table
from wordpaths.paths.measuring import measure_plan
from wordpaths.paths.protocol import book_sizes, stride_at

FEWEST_OFFSETS = 16
STANDARD_ERRORS = 3  # in the error, since some forty sizes must all be within it
ROUNDS = 24  # doublings, which take any book to all its offsets


def measure_within(
    walk: Walk,
    stride: int,
    precision: float,
    engine: str = DEFAULTS["engine"],
    threads: int = 1,
    sizes: Sequence[int] = (),
) -> NDArray[np.int64]:
    """Some of the rows of `measure_offsets`. Each size's offsets are doubled until they suffice."""
    pending = list(sizes or book_sizes(len(walk.vocabulary)))
    protocol = {size: protocol_offsets(walk, size, stride) for size in pending}
    # At first as many as leave no token unread, or an odd passage could go unnoticed.
    fewest = {size: max(FEWEST_OFFSETS, len(walk.nodes) // size + 1) for size in pending}
    rounds = {size: halvings(len(protocol[size]), fewest[size]) for size in pending}
    rows = np.empty((0, 4), np.int64)
    for _ in with_progress(range(ROUNDS), ROUNDS):
        plan: dict[int, list[int]] = {}
        for size in pending:
            for index in next(rounds[size]):
                plan.setdefault(protocol[size][index], []).append(size)
        rows = np.concatenate([rows, measure_plan(walk, sorted(plan.items()), engine, threads)])
        rows = rows[np.lexsort(rows.T[1::-1])]
        errors = errors_of(walk, offset_table([rows]), stride)
        if not (pending := errors.index[errors > precision].tolist()):
            break
    return rows


def protocol_offsets(walk: Walk, size: int, stride: int) -> range:
    return range(0, len(walk.nodes), stride_at(size, stride))


def halvings(count: int, parts: int) -> Iterator[list[int]]:
    """The numbers below `count`, in van der Corput's order: each lot halves the gaps so far.

    >>> lots = halvings(64, 16)
    >>> next(lots)[:3], next(lots)[:3], next(lots)[:3]
    ([0, 4, 8], [2, 6, 10], [1, 3, 5])
    """
    taken = set[int]()
    while True:
        evenly = (
            {index * count // parts for index in range(parts)} if parts < count else {*range(count)}
        )
        yield sorted(evenly - taken)
        parts, taken = 2 * parts, evenly


def errors_of(walk: Walk, offsets: pd.DataFrame, stride: int) -> pd.Series:
    """By size, how far the mean of these offsets may be from that of all the protocol's.

    Evenly spaced offsets miss only what happens between neighbours, so the variance is estimated
    from their differences (Wolter 2007). It is 0 where none is left out.
    """
    values = aspl(offsets["distance_sum"], offsets["nodes"]).groupby(offsets["nodes"])
    variances = values.agg(lambda some: np.mean((some.to_numpy() - np.roll(some, 1)) ** 2) / 2)
    every = [len(protocol_offsets(walk, size, stride)) for size in variances.index]
    return STANDARD_ERRORS * (variances * (1 / values.size() - 1 / np.array(every))) ** 0.5
