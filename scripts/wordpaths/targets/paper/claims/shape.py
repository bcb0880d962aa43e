"""Claims on the shape of L(N), on the model, and on the laws."""

from functools import partial

import numpy as np

from wordpaths.paths.protocol import shared_sizes
from wordpaths.stats.verdicts import Positive, Within, alike
from wordpaths.targets.paper.claims.evidence import MODE_PHRASES, Evidence
from wordpaths.targets.paper.claims.judging import SAME, SAME_PEAK, Claim, Parts

SIZES_PER_DECADE = 10


def size_at_peak(evidence: Evidence) -> Parts:
    parts: Parts = {}
    for language, books in evidence.languages().items():
        evidence.check_peaks(books)
        for mode, name in MODE_PHRASES.items():
            sizes = evidence.of_books("nodes_at_max", mode)[books]
            parts[f"{language} {name}"] = evidence.mean(np.log(sizes))
    return parts


def peak(evidence: Evidence, mode: str) -> Parts:
    return {"": evidence.mean(evidence.peaks(evidence.originals("zh"), mode))}


def late_fall(evidence: Evidence) -> Parts:
    parts: Parts = {}
    for language, books in evidence.languages().items():
        last = evidence.large_size(books)
        tenth = shared_sizes(last)[-1 - SIZES_PER_DECADE]
        for mode, name in MODE_PHRASES.items():
            values = evidence.by_size[mode].loc[books]
            parts[f"{language} {name}"] = evidence.mean(values[tenth] - values[last])
    return parts


def rise(evidence: Evidence) -> Parts:
    languages = evidence.languages()
    size = evidence.large_size(*languages.values())
    return {
        f"{language} at N = {size:,}": evidence.mean(evidence.by_size["effect"].loc[books, size])
        for language, books in languages.items()
    }


def central_rise(evidence: Evidence) -> Parts:
    books = evidence.originals("zh")
    last, effects = evidence.large_size(books), evidence.by_size["effect"].loc[books]
    return {f"against N = {last:,}": evidence.mean(effects[100] - effects[last])}


def last_residual(evidence: Evidence) -> Parts:
    books = evidence.originals("zh")
    evidence.large_size(books)
    return {"": [evidence.mean(one[books]) for one in evidence.of_fits("last_residual", "tokens")]}


def exponent(evidence: Evidence, column: str) -> Parts:
    values = evidence.of_laws(column, "tokens")
    return {name: evidence.mean(values[books]) for name, books in evidence.languages().items()}


CLAIMS = [
    Claim(
        "The peak of L comes early",
        "II.2: between 10 and 100 nodes",
        "In each language and mode, the geometric mean of N at the books' peaks",
        Within(np.log(10), np.log(100)),
        size_at_peak,
        in_logs=True,
    ),
    Claim(
        "With marks, L peaks near 4",
        "IV: about 4",
        "The Chinese books' mean peak with marks",
        Within(4 - SAME_PEAK, 4 + SAME_PEAK),
        partial(peak, mode="tokens"),
    ),
    Claim(
        "Even without marks, L peaks below 10",
        "II.2: as a rule",
        "The Chinese books' mean peak without marks",
        Within(1, 10),
        partial(peak, mode="words"),
    ),
    Claim(
        "L falls as a large network grows",
        "II.2, V: in both languages",
        "In each language and mode, the fall of L over the curve's last tenfold growth",
        Positive(SAME),
        late_fall,
    ),
    Claim(
        "Removing the marks lengthens paths",
        "IV: in every book",
        "In each language, the rise in L without marks",
        Positive(SAME),
        rise,
    ),
    Claim(
        "That rise is greatest in small networks",
        "IV: between 10 and 1,000 nodes",
        "In Chinese, the rise at N = 100 minus that at the curve's end",
        Positive(SAME),
        central_rise,
    ),
    Claim(
        "The model fits at the last size",
        "IV: within about 0.05",
        "With marks, a Chinese book's fit minus its curve at the last size",
        alike(SAME),
        last_residual,
    ),
    Claim(
        "The degree exponent is near 2",
        "IV: about 2, and not the 3 of linear attachment",
        "With marks, each language's mean exponent",
        Within(1.5, 2.5),
        partial(exponent, column="degree_exponent"),
    ),
    Claim(
        "Zipf's exponent is near 1",
        "II.2: 0.7–1.3",
        "With marks, each language's mean exponent",
        Within(0.7, 1.3),
        partial(exponent, column="zipf_alpha"),
    ),
    Claim(
        "The vocabulary grows more slowly than the text",
        "II.2: Heaps' exponent is 0.4–1",
        "With marks, each language's mean exponent",
        Within(0.4, 1),
        partial(exponent, column="heaps_delta"),
    ),
]
