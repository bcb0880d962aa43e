"""Claims on the groups of Chinese books. The paper's own groups are known by their names."""

from collections.abc import Collection
from functools import partial
from itertools import combinations

import pandas as pd

from wordpaths.stats.verdicts import Positive, Within, alike
from wordpaths.targets.paper.claims.evidence import Evidence, Missing
from wordpaths.targets.paper.claims.judging import NOTICEABLE, SAME, SAME_PEAK, Claim, Parts

NAMES = {
    "LQ": ("lq", "late qing", "late-qing", "late_qing", "晚清"),
    "ME": ("me", "maoist"),
    "IT": ("it", "internet"),
}
ASYMPTOTES_SPAN = 2.78 - 2.70
# Fewer lie about equally far from their own median, so their spread would look certain.
MIN_FOR_SPREAD = 5
SPREAD = f"Among groups of {MIN_FOR_SPREAD} authors or more, the mean distance from the median peak"

type Groups = dict[str, list[str]]


def groups_of(evidence: Evidence) -> Groups:
    names = evidence.of_books("group", "tokens")[evidence.originals("zh")]
    return {str(name): list(books.index) for name, books in names.groupby(names)}


def is_called(group: str, era: str) -> bool:
    return group.rpartition("/")[2].casefold() in NAMES[era]


def every_two(groups: Collection[str], without: str = "") -> list[tuple[str, str]]:
    kept = [name for name in groups if not (without and is_called(name, without))]
    if len(kept) < 2:
        raise Missing(f"two Chinese groups{f' besides {without}' if without else ''}")
    return list(combinations(kept, 2))


def against_others(groups: Collection[str], era: str, is_least: bool) -> list[tuple[str, str]]:
    """Pairs whose first group is claimed to have the larger value."""
    own = [name for name in groups if is_called(name, era)]
    pairs = [(name, other) for name in own for other in groups if other not in own]
    if not pairs:
        raise Missing(f"a Chinese group called {era}, and another")
    return [(other, name) for name, other in pairs] if is_least else pairs


def differences(
    evidence: Evidence, groups: Groups, pairs: list[tuple[str, str]], *values: pd.Series
) -> Parts:
    return {
        f"{first} − {second}": [
            evidence.difference(one, groups[first], groups[second]) for one in values
        ]
        for first, second in pairs
    }


def at_groups_peaks(evidence: Evidence, mode: str) -> pd.Series:
    """Each book's L where its group's mean peaks. So a group's mean of these is that peak."""
    evidence.check_peaks(evidence.originals("zh"))
    curves = (evidence.by_size[mode].loc[books] for books in groups_of(evidence).values())
    return pd.concat(some[some.mean().idxmax()] for some in curves)


def spreads(evidence: Evidence, books: list[str], mode: str) -> pd.Series:
    """How far each book's peak is from their median, as in Brown and Forsythe's test."""
    peaks = evidence.peaks(books, mode)
    return (peaks - peaks.median()).abs()


def has_spread(evidence: Evidence, books: list[str]) -> bool:
    return len({evidence.authors[book] or book for book in books}) >= MIN_FOR_SPREAD


def spread_without_marks(evidence: Evidence) -> Parts:
    books = evidence.originals("zh")
    if not has_spread(evidence, books):
        raise Missing(f"Chinese books by {MIN_FOR_SPREAD} authors")
    return {
        "": evidence.mean(spreads(evidence, books, "words") - spreads(evidence, books, "tokens"))
    }


def groups_peaks(evidence: Evidence) -> Parts:
    peaks = at_groups_peaks(evidence, "words")
    return {name: evidence.mean(peaks[books]) for name, books in groups_of(evidence).items()}


def peak_gaps(evidence: Evidence, mode: str, without: str = "") -> Parts:
    groups = groups_of(evidence)
    return differences(
        evidence, groups, every_two(groups, without), at_groups_peaks(evidence, mode)
    )


def late_qing_rise(evidence: Evidence) -> Parts:
    groups = groups_of(evidence)
    pairs = against_others(groups, "LQ", is_least=False)
    rises = at_groups_peaks(evidence, "words") - at_groups_peaks(evidence, "tokens")
    return differences(evidence, groups, pairs, rises)


def spread_gaps(evidence: Evidence, era: str, is_least: bool) -> Parts:
    groups = groups_of(evidence)
    pairs = against_others(groups, era, is_least)
    varied = [books for books in groups.values() if has_spread(evidence, books)]
    if not varied:
        raise Missing(f"groups by {MIN_FOR_SPREAD} authors each")
    values = pd.concat(spreads(evidence, books, "words") for books in varied)
    return differences(evidence, groups, pairs, values)


def asymptote_gaps(evidence: Evidence) -> Parts:
    groups = groups_of(evidence)
    return differences(evidence, groups, every_two(groups, "IT"), *evidence.asymptotes("tokens"))


def internet_gaps(evidence: Evidence) -> Parts:
    groups = groups_of(evidence)
    pairs = against_others(groups, "IT", is_least=True)
    return differences(evidence, groups, pairs, *evidence.asymptotes("tokens"))


CLAIMS = [
    Claim(
        "Marks make books more alike",
        "IV, V: much more so",
        "A Chinese book's distance from the median peak without marks, minus that with marks,",
        Positive(NOTICEABLE),
        spread_without_marks,
    ),
    Claim(
        "With marks, every era has the same peak",
        "IV: nearly",
        "The difference between the peaks of every two Chinese groups' means",
        alike(SAME_PEAK),
        partial(peak_gaps, mode="tokens"),
    ),
    Claim(
        "Without marks, the eras peak between 5.5 and 7.5",
        "IV: 5.5–7.5",
        "The peak of each Chinese group's mean",
        Within(5.5, 7.5),
        groups_peaks,
    ),
    Claim(
        "Marks matter most in Late Qing novels",
        "IV, V: the largest rise of all eras",
        "The rise of the peak without marks in LQ, minus that in each other Chinese group,",
        Positive(SAME_PEAK),
        late_qing_rise,
    ),
    Claim(
        "Without marks, the other eras are alike",
        "V: no large differences",
        "The difference between the peaks of every two Chinese groups' means, LQ apart,",
        alike(SAME_PEAK),
        partial(peak_gaps, mode="words", without="LQ"),
    ),
    Claim(
        "Without marks, Late Qing novels vary most",
        "IV: in their peaks",
        f"{SPREAD} in LQ, minus that in each other Chinese group,",
        Positive(NOTICEABLE),
        partial(spread_gaps, era="LQ", is_least=False),
    ),
    Claim(
        "Without marks, Maoist novels vary least",
        "IV: in their peaks",
        f"{SPREAD} in each other Chinese group, minus that in ME,",
        Positive(NOTICEABLE),
        partial(spread_gaps, era="ME", is_least=True),
    ),
    Claim(
        "With marks, every era has the same asymptote",
        "IV: 2.70–2.78, Internet novels apart",
        "The difference in the books' mean 1/α between every two Chinese groups, IT apart,",
        alike(ASYMPTOTES_SPAN),
        asymptote_gaps,
    ),
    Claim(
        "Internet novels have a lower asymptote",
        "IV: 2.65",
        "With marks, the books' mean 1/α in each other Chinese group, minus that in IT,",
        Positive(SAME),
        internet_gaps,
    ),
]
