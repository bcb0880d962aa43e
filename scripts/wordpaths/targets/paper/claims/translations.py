"""Claims on translation pairs. Each is judged on the directions that the paper makes it for."""

from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd

from wordpaths.stats.verdicts import Positive, alike
from wordpaths.study.table import translation_pairs
from wordpaths.targets.paper.claims.evidence import LANGUAGES, MODE_PHRASES, Evidence, Missing
from wordpaths.targets.paper.claims.judging import NOTICEABLE, SAME, SAME_PEAK, Claim, Parts
from wordpaths.targets.paper.claims.languages import SAME_COUNT

WIDEST_GAP = 0.4  # the paper's widest gap between two whole books, with marks

# For each translation, the two books to compare.
type Pairs = dict[str, tuple[str, str]]


def pairs_from(evidence: Evidence, *sources: str) -> Pairs:
    """The Chinese book and the English one, where the original is in one of these languages."""
    language, pairs = evidence.of_books("language", "tokens"), {}
    for original, translation in translation_pairs(evidence.books):
        sides = {language[original]: original, language[translation]: translation}
        if language[original] in sources and sides.keys() == LANGUAGES.keys():
            pairs[translation] = sides["zh"], sides["en"]
    if not pairs:
        direction = "from Chinese into" if sources == ("zh",) else "between Chinese and"
        raise Missing(f"a translation {direction} English, with its original")
    return pairs


def books_of(pairs: Pairs) -> list[str]:
    return sorted({book for pair in pairs.values() for book in pair})


def gaps(values: pd.Series, pairs: Pairs) -> pd.Series:
    return pd.Series({name: values[one] - values[other] for name, (one, other) in pairs.items()})


def at_equal_size(values: pd.DataFrame, pairs: Pairs) -> pd.Series:
    """Each pair's gap at the largest size that both its books have."""
    by_size = (values.loc[one] - values.loc[other] for one, other in pairs.values())
    return pd.Series([gap.dropna().iloc[-1] for gap in by_size], list(pairs))


def peak_gap(evidence: Evidence) -> Parts:
    pairs = pairs_from(evidence, "zh")
    return {
        name: evidence.mean(gaps(evidence.peaks(books_of(pairs), mode), pairs))
        for mode, name in MODE_PHRASES.items()
    }


def whole_book_gap(evidence: Evidence, mode: str) -> Parts:
    pairs = pairs_from(evidence, *LANGUAGES)
    return {"": evidence.mean(gaps(evidence.of_books("aspl", mode), pairs))}


def effect_gap(evidence: Evidence) -> Parts:
    pairs = pairs_from(evidence, *LANGUAGES)
    evidence.large_size(books_of(pairs))
    return {"": evidence.mean(at_equal_size(evidence.by_size["effect"], pairs))}


def hub_ratio(evidence: Evidence, sources: tuple[str, ...], sign: int) -> Parts:
    degrees = np.log(evidence.of_laws("largest_degree", "tokens"))
    return {"": evidence.mean(sign * gaps(degrees, pairs_from(evidence, *sources)))}


def comma_ratio(evidence: Evidence) -> Parts:
    pairs = pairs_from(evidence, "zh")
    return {"": evidence.mean(gaps(np.log(evidence.commas()), pairs))}


def rival_gap(evidence: Evidence) -> Parts:
    language = evidence.of_books("language", "tokens")
    pairs = {
        one: (one, other)
        for (original, one), (same, other) in combinations(translation_pairs(evidence.books), 2)
        if original == same and language[one] == language[other]
    }
    if not pairs:
        raise Missing("two translations of one book into one language")
    evidence.large_size(books_of(pairs))
    # Neither translation comes first, so a gap has no sign.
    return {
        name: evidence.mean(at_equal_size(evidence.by_size[mode], pairs).abs())
        for mode, name in MODE_PHRASES.items()
    }


CLAIMS = [
    Claim(
        "Translation into English moves the peak little",
        "IV: mostly within 0.5",
        "In each mode, a Chinese original's peak minus its translation's",
        alike(SAME_PEAK),
        peak_gap,
    ),
    Claim(
        "With marks, translation changes a whole book's L little",
        "IV, V: by 0.4 at most",
        "In either direction, the Chinese book's L minus the English one's",
        alike(WIDEST_GAP),
        partial(whole_book_gap, mode="tokens"),
    ),
    Claim(
        "Without marks, the Chinese side of a pair has the longer paths",
        "IV, V: by 0.15–0.3",
        "In either direction, the whole Chinese book's L minus the English one's",
        Positive(NOTICEABLE),
        partial(whole_book_gap, mode="words"),
    ),
    Claim(
        "Marks matter more on the Chinese side of a pair",
        "IV: in both directions",
        "At equal size, the rise in L without marks on the Chinese side, minus the English,",
        Positive(SAME),
        effect_gap,
    ),
    Claim(
        "Two translations of one book have alike L",
        "IV: nearly the same, for Alice",
        "In each mode, their distance at the largest size that both have",
        alike(SAME),
        rival_gap,
    ),
    Claim(
        "A Chinese original has a larger hub than its translation",
        "IV: slightly",
        "With marks, the ratio of the largest degrees, original over English translation,",
        Positive(),
        partial(hub_ratio, sources=("zh",), sign=1),
        in_logs=True,
    ),
    Claim(
        "The English side of a pair has the larger hub",
        "V: slightly, which contradicts IV",
        "With marks, the ratio of the largest degrees in any pair, English over Chinese,",
        Positive(),
        partial(hub_ratio, sources=tuple(LANGUAGES), sign=-1),
        in_logs=True,
    ),
    Claim(
        "A Chinese original has more commas than its translation",
        "Table 1: 1.61–1.99 times as many",
        "The ratio of the counts, original over English translation,",
        Positive(SAME_COUNT),
        comma_ratio,
        in_logs=True,
    ),
]
