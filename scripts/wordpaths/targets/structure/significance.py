"""The triad significance profile (Milo et al. 2004), and the evidence that its shuffle mixes."""

import numpy as np
import pandas as pd

from wordpaths.logs import with_progress
from wordpaths.targets.structure.census import census
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.links import TRIADS, Links
from wordpaths.targets.structure.shuffling import ROUNDS_BETWEEN, ROUNDS_TO_SETTLE, Shuffle

RANDOMISATIONS = 100
SETTLING_STEP = 2  # rounds between the censuses that only show the chain settling


def triad_tables(text: Cooccurrences, seed: int = 0) -> dict[str, pd.DataFrame]:
    """A triad whose count never varies has no z, and 0 in the profile."""
    links = Links.from_arcs(len(text.vocabulary), text.arcs.pairs)
    shuffle = Shuffle(links, np.random.default_rng(seed))
    steps = [0] + [SETTLING_STEP] * (ROUNDS_TO_SETTLE // SETTLING_STEP)
    steps += [ROUNDS_BETWEEN] * RANDOMISATIONS
    counts = pd.DataFrame(
        [census(shuffle.advance(step)) for step in with_progress(steps, len(steps))],
        pd.Index(np.cumsum(steps), name="round"),
        pd.Index(TRIADS, name="triad"),
    )
    drawn = counts.tail(RANDOMISATIONS)
    scores = (counts - drawn.mean()) / drawn.std().where(drawn.nunique() > 1)
    z, settled = scores.iloc[0], scores.tail(RANDOMISATIONS)
    triads = {
        "count": counts.iloc[0],
        "z": z,
        "profile": z.fillna(0) / (np.sqrt((z**2).sum()) or np.nan),
        "random_mean": drawn.mean(),
        "random_sd": drawn.std(),
        "autocorrelation": (settled * settled.shift()).sum(min_count=1) / (RANDOMISATIONS - 1),
    }
    mixing = pd.DataFrame({"count": counts.stack(), "z": scores.stack()}).reset_index()
    return {
        "triads": pd.DataFrame(triads).reset_index(),
        "mixing": mixing.assign(used=mixing["round"] > ROUNDS_TO_SETTLE),
    }
