"""L(N) of a growing network, and the paper's model fitted to it."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal

import numba
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from wordpaths.api.networks import Network
from wordpaths.api.progress import progress_bar
from wordpaths.defaults import DEFAULTS
from wordpaths.paths.curves import offset_table
from wordpaths.paths.description import described_curve, with_tokens_read
from wordpaths.paths.measuring import measure_offsets
from wordpaths.paths.sampling import errors_of, measure_within
from wordpaths.stats.asymptotes import fit_curve
from wordpaths.stats.model import Model


def curve(
    network: Network,
    stride: int = DEFAULTS["stride"],
    *,
    sizes: Iterable[int] | None = None,
    precision: float | None = DEFAULTS["precision"],
    engine: Literal["bitset", "graph-tool"] = DEFAULTS["engine"],
    threads: int | None = None,
) -> pd.DataFrame:
    """Measures L(N) exactly as the network grows, and averages it over starting points.

    Parameters
    ----------
    network
        From `build_network`.
    stride
        The number of tokens between starting points.
    sizes
        The numbers of nodes to measure at. By default the workflow's, up to the whole vocabulary.
    precision
        A tolerance on L. Starting points are then added only until the curve is that close to the
        curve of them all, and the column `error` says how close it is.
    engine
        Both give the same numbers. `graph-tool` needs that library, and is far slower.
    threads
        By default, one for each core that the process may use.

    Returns
    -------
    DataFrame
        The columns `nodes`, `aspl`, `sd`, `offsets`, `edges`, `tokens` and `q`, as in the
        workflow's curves.

    Examples
    --------
    >>> from wordpaths import build_network
    >>> chain = curve(build_network("one two three four five".split()))
    >>> float(chain.set_index("nodes").aspl[5])  # (N + 1) / 3
    2.0
    """
    if not isinstance(network, Network):
        raise TypeError("curve takes a Network: call build_network on the tokens first.")
    if stride < 1:
        raise ValueError(f"stride is a number of tokens, at least 1, not {stride}.")
    if precision is not None and not precision > 0:
        raise ValueError(f"precision is a tolerance on L, above 0, not {precision}.")
    walk = network.walk
    chosen = [] if sizes is None else sorted(set(map(operator.index, sizes)))
    if sizes is not None and not (chosen and 2 <= chosen[0] <= chosen[-1] <= len(walk.vocabulary)):
        raise ValueError(f"sizes are from 2 to this network's {len(walk.vocabulary):,} nodes.")
    threads = threads or numba.config.NUMBA_NUM_THREADS
    with progress_bar("Measuring paths"):
        if precision is None:
            rows = measure_offsets(walk, stride, engine, threads, sizes=chosen)
        else:
            rows = measure_within(walk, stride, precision, engine, threads, chosen)
    table = described_curve(walk, with_tokens_read(walk, offsets := offset_table([rows])))
    return table.assign(error=errors_of(walk, offsets, stride).to_numpy()) if precision else table


@dataclass(frozen=True)
class Fit:
    """As a row of fits.tsv. Where the asymptote is withheld, it is NaN and `note` says why."""

    model: Model = field(repr=False)
    asymptote: float
    asymptote_low: float
    asymptote_high: float
    c0: float
    alpha: float
    n0: float
    theta: float
    note: str

    def aspl(self, nodes: ArrayLike) -> NDArray[np.float64]:
        """The model's L at these sizes."""
        return self.model.aspl(np.asarray(nodes, float))


def fit(curve: pd.DataFrame) -> Fit:
    """Fits the paper's model, its equations 5, 7 and 8, to a curve.

    Parameters
    ----------
    curve
        The columns `nodes` and `aspl`, with one row for each size.

    Returns
    -------
    Fit
        The parameters, and the model's L at any size. Asymptotes compare only between fits over
        the same sizes.

    Raises
    ------
    ValueError
        If the curve is too short to fit.

    Examples
    --------
    >>> import numpy as np, wordpaths
    >>> words = np.random.default_rng(0).zipf(1.3, 10_000).astype(str).tolist()
    >>> measured = wordpaths.curve(wordpaths.build_network(words), stride=1000)
    >>> misses = fit(measured).aspl(measured["nodes"]) - measured["aspl"]
    >>> bool(misses.abs().mean() < 0.1)
    True
    """
    points = curve.sort_values("nodes")
    if not (points["nodes"].is_unique and points["nodes"].min() >= 2):
        raise ValueError("A curve has one row for each size, from 2 up. Fit one curve at a time.")
    model, row = fit_curve(points)
    if model is None:
        raise ValueError(f"The curve is {row['note']}.")
    return Fit(model, *(row[one.name] for one in fields(Fit)[1:]))
