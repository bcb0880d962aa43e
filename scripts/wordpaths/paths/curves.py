"""From distance sums to L(N), and the values of a curve that need no model."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

FIXED_SIZES = (100, 1000, 10_000)
LANDMARKS = ("aspl_max", "nodes_at_max", *(f"aspl_{size}" for size in FIXED_SIZES))


def aspl(distance_sum: Any, nodes: Any) -> Any:
    """L, from the sum of the distances over ordered pairs. Of numbers, or of columns.

    >>> aspl(8, 3)  # a chain
    1.3333333333333333
    """
    return distance_sum / (nodes * (nodes - 1))


def mean_curve(offsets: pd.DataFrame) -> pd.DataFrame:
    """L at each size, over the offsets. They overlap, so `sd` is a spread and not an error."""
    by_size = aspl(offsets["distance_sum"], offsets["nodes"]).groupby(offsets["nodes"])
    columns = {"aspl": by_size.mean(), "sd": by_size.std(ddof=0).round(12)}
    return pd.DataFrame({**columns, "offsets": by_size.size()}).reset_index()


def offset_table(parts: Iterable[NDArray[np.int64]]) -> pd.DataFrame:
    columns = ["offset", "nodes", "edges", "distance_sum"]
    return pd.DataFrame(np.concatenate(list(parts)), columns=columns)


def landmarks(curve: pd.DataFrame) -> dict[str, float]:
    """The peak, and L at the fixed sizes that the curve reaches."""
    by_size = curve.set_index("nodes")["aspl"]
    values = (by_size.max(), by_size.idxmax(), *(by_size.get(size, np.nan) for size in FIXED_SIZES))
    return dict(zip(LANDMARKS, values, strict=True))
