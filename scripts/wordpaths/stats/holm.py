"""Holm's correction for many tests."""

import numpy as np
import pandas as pd


def holm(p_values: pd.Series) -> pd.Series:
    """Adjusted so that the chance of any false finding among them all is held.

    >>> holm(pd.Series([0.04, None, 0.01, 0.03])).tolist()
    [0.06, nan, 0.03, 0.06]
    """
    rising = p_values.dropna().sort_values()
    adjusted = (rising * np.arange(len(rising), 0, -1)).cummax().clip(upper=1)
    return adjusted.reindex(p_values.index)
