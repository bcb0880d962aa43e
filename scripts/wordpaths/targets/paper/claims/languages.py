"""Claims on Chinese against English, judged on original books."""

from functools import partial

import numpy as np

from wordpaths.stats.verdicts import Positive, alike
from wordpaths.targets.paper.claims.evidence import MODE_PHRASES, Evidence
from wordpaths.targets.paper.claims.judging import NOTICEABLE, SAME, Claim, Parts

# The most by which ! and ?, which translation leaves alone, differ in the paper's Table 1.
SAME_COUNT = np.log(1.17)


def gap(evidence: Evidence, quantity: str) -> Parts:
    sides = evidence.originals("zh"), evidence.originals("en")
    size = evidence.large_size(*sides)
    return {f"at N = {size:,}": evidence.difference(evidence.by_size[quantity][size], *sides)}


def asymptote_gap(evidence: Evidence) -> Parts:
    sides = evidence.originals("zh"), evidence.originals("en")
    return {
        name: [evidence.difference(values, *sides) for values in evidence.asymptotes(mode)]
        for mode, name in MODE_PHRASES.items()
    }


def comma_ratio(evidence: Evidence) -> Parts:
    sides = evidence.originals("zh"), evidence.originals("en")
    rates = evidence.commas() / evidence.of_books("tokens", "words")
    return {"": evidence.difference(np.log(rates), *sides)}


CLAIMS = [
    Claim(
        "With marks, large Chinese and English networks have alike L",
        "abstract; IV: within 0.05 in two pairs, 0.15–0.4 in three",
        "At equal size with marks, Chinese L minus English",
        alike(NOTICEABLE),
        partial(gap, quantity="tokens"),
    ),
    Claim(
        "Without marks, Chinese has the longer paths",
        "abstract; IV: by 0.15–0.3",
        "At equal size without marks, Chinese L minus English",
        Positive(NOTICEABLE),
        partial(gap, quantity="words"),
    ),
    Claim(
        "Marks matter more in Chinese than in English",
        "IV, V",
        "At equal size, the rise in L without marks in Chinese, minus that in English,",
        Positive(SAME),
        partial(gap, quantity="effect"),
    ),
    Claim(
        "Chinese has the higher asymptote",
        "V",
        "In each mode, the Chinese books' mean 1/α minus the English books'",
        Positive(SAME),
        asymptote_gap,
    ),
    Claim(
        "Chinese uses more commas than English",
        "IV: many more",
        "The ratio of commas per word, Chinese over English,",
        Positive(SAME_COUNT),
        comma_ratio,
        in_logs=True,
    ),
]
