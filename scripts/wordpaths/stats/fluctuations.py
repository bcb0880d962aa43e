"""Multifractal detrended fluctuation analysis (Kantelhardt et al. 2002), of order 2.

The package MFDFA gives the same on ordinary series. But a run of equal counts has no fluctuation,
and one such window decides all its negative moments. Here those windows are left out.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

type Values = NDArray[np.float64]

ORDER = 2
SMALLEST_SCALE, FEWEST_WINDOWS, SCALES = 10, 5, 20
SHORTEST = 10 * SMALLEST_SCALE * FEWEST_WINDOWS  # so that the scales span a decade
MOMENTS = np.arange(-4, 5)
NO_VARIANCE = 1e-6  # whole numbers leave over 0.003, and rounding far less


def scales_for(length: int) -> NDArray[np.int64]:
    scales = np.geomspace(SMALLEST_SCALE, length // FEWEST_WINDOWS, SCALES)
    return np.unique(scales.round().astype(np.int64))


@lru_cache(SCALES)
def trends(scale: int) -> Values:
    """An orthonormal basis of the polynomials on a window."""
    return np.linalg.qr(np.vander(np.linspace(-1, 1, scale), ORDER + 1)).Q


def log_fluctuations(series: NDArray[np.int64]) -> Values:
    """ln F, with a row for each scale and a column for each moment. Windows start at both ends."""
    profile, rows = np.cumsum(series - series.mean()), []
    for scale in scales_for(len(series)).tolist():
        spare = len(series) % scale
        ends = profile[: len(series) - spare], profile[spare:]
        variances = np.concatenate([variances_of(end.reshape(-1, scale)) for end in ends])
        deviations = np.sqrt(variances[variances > NO_VARIANCE])
        rows.append(log_power_means(deviations) if len(deviations) else MOMENTS * np.nan)
    return np.array(rows)


def variances_of(windows: Values) -> Values:
    """Around each window's own polynomial."""
    windows = windows - windows[:, :1]  # or the subtraction below would lose digits
    fitted = windows @ trends(windows.shape[1])
    return (np.vecdot(windows, windows) - np.vecdot(fitted, fitted)) / windows.shape[1]


def log_power_means(values: Values) -> Values:
    logarithms = np.log(values)
    powers = np.exp(np.outer(MOMENTS, logarithms)).mean(axis=1)
    return np.where(MOMENTS, np.log(powers) / np.where(MOMENTS, MOMENTS, 1), logarithms.mean())


def hurst_and_width(series: NDArray[np.int64]) -> tuple[float, float]:
    """h(2), and the width of the singularity spectrum between the outermost moments."""
    if len(series) < SHORTEST or np.isnan(logarithms := log_fluctuations(series)).any():
        return np.nan, np.nan
    exponents = np.polyfit(np.log(scales_for(len(series))), logarithms, 1)[0]
    singularities = np.gradient(MOMENTS * exponents)
    return exponents[MOMENTS == 2].item(), float(singularities[0] - singularities[-1])
