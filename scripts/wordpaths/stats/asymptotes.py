"""A curve's fit, and whether its asymptote deserves to be reported."""

from typing import Any

import numpy as np
import pandas as pd

from wordpaths.io.tables import FITTED_DECIMALS
from wordpaths.paths.protocol import shared_sizes
from wordpaths.stats.model import Model, fit_model

# Residuals are multiplied by N^e. The suffix of a column says which e it is for.
WEIGHTINGS = {"": 0.25, "_e0": 0.0, "_e50": 0.5}
MIN_POINTS = 10
MIN_NODES = 2000
MAX_EXCESS = 0.05
ASYMPTOTE = ("asymptote", "asymptote_low", "asymptote_high", "asymptote_e0", "asymptote_e50")
RESIDUALS = tuple(f"last_residual{suffix}" for suffix in WEIGHTINGS)
COMMON = {f"common_{name}": name for name in ("nodes", "aspl", *ASYMPTOTE, "note")}
PARAMETERS = ("c0", "alpha", "n0", "theta", "pole")
DRAWN_POINTS = 120


def fit_curve(curve: pd.DataFrame) -> tuple[Model | None, dict[str, Any]]:
    """The model, and its row: parameters, 1/alpha with its range over the weights, or a note."""
    row: dict[str, Any] = dict.fromkeys([*ASYMPTOTE, *PARAMETERS, *RESIDUALS], float("nan"))
    if len(curve) < MIN_POINTS:
        return None, row | {"note": f"too short to fit: fewer than {MIN_POINTS} sizes"}
    nodes, aspl = curve["nodes"].to_numpy(float), curve["aspl"].to_numpy(float)
    models = [fit_model(nodes, aspl, exponent) for exponent in WEIGHTINGS.values()]
    model = models[0]
    row |= {name: getattr(model, name) for name in PARAMETERS}
    row |= zip(RESIDUALS, (one.aspl(nodes)[-1] - aspl[-1] for one in models), strict=True)
    if not (reasons := reasons_to_withhold(model, nodes[-1], aspl[-1])):
        limits = [1 / one.alpha for one in models]
        row |= zip(ASYMPTOTE, (limits[0], min(limits), max(limits), *limits[1:]), strict=True)
    note = f"asymptote withheld: {'; '.join(reasons)}" if reasons else ""
    return model, {name: round(value, FITTED_DECIMALS) for name, value in row.items()} | {
        "note": note
    }


def reasons_to_withhold(model: Model, last_size: float, last_aspl: float) -> list[str]:
    reasons = [f"{name} ends on a bound" for name in model.on_bounds()]
    if last_size < MIN_NODES:
        reasons.append(f"the fit ends below {MIN_NODES:,} nodes")
    if 1 / model.alpha > last_aspl + MAX_EXCESS:
        reasons.append(f"it exceeds the last L by more than {MAX_EXCESS}")
    return reasons


def common_fit(curve: pd.DataFrame, size: int) -> tuple[Model | None, dict[str, Any]]:
    """The fit over the shared sizes up to `size`. Only such fits have 1/alpha to compare."""
    points = curve[curve["nodes"].isin(shared_sizes(size))]
    if size in points["nodes"].to_numpy():
        model, row = fit_curve(points)
        row["aspl"] = points["aspl"].iloc[-1]
    else:
        model, row = None, {"note": f"not fitted: it ends below {size:,} nodes"}
    row["nodes"] = size
    return model, {column: row.get(name, np.nan) for column, name in COMMON.items()}


def fitted_points(model: Model | None, last: int) -> pd.DataFrame:
    """The model's curve, for drawing."""
    nodes = np.geomspace(2, last, DRAWN_POINTS if model else 0).round(FITTED_DECIMALS)
    aspl = model.aspl(nodes).round(FITTED_DECIMALS) if model else nodes
    return pd.DataFrame({"nodes": nodes, "aspl": aspl})
