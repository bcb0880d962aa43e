"""What a claim is, and how its estimates become a verdict."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from wordpaths.plotting.captions import first_few
from wordpaths.stats.means import Estimate
from wordpaths.stats.verdicts import DIFFERS, UNDECIDED, Positive, Within, all_of
from wordpaths.targets.paper.claims.evidence import Evidence, Missing

# Margins, from the paper's section IV.
SAME = 0.05  # two values of L that it calls remarkably similar
NOTICEABLE = 0.15  # the least difference in L that it calls noticeable
SAME_PEAK = 0.5  # the most by which translation, which it calls a small change, moves a peak
MAX_LISTED = 6

# By label. Several estimates under one label are those of the fit's weights, the default first.
type Parts = dict[str, Estimate | list[Estimate]]


class Claim(NamedTuple):
    claim: str
    paper: str
    quantity: str
    test: Within | Positive
    measure: Callable[[Evidence], Parts]
    in_logs: bool = False  # ratios and sizes are averaged, and tested, as logarithms

    def shown(self, number: float) -> str:
        number = np.exp(number) if self.in_logs else number
        digits = 0 if self.in_logs and round(number, 2) >= 10 else 2
        return f"{round(number, digits) + 0.0:,.{digits}f}".replace("-", "−")

    def rule(self) -> str:
        match self.test:
            case Within(least, most):
                return f"{self.quantity} lies between {self.shown(least)} and {self.shown(most)}."
            case Positive(margin):
                span = f"; {self.shown(-margin)} to {self.shown(margin)} counts as no difference"
                return f"{self.quantity} is above {self.shown(0)}{span if margin else ''}."


def judge(claim: Claim, evidence: Evidence) -> dict[str, Any]:
    """All parts must hold. The paper speaks of languages and eras, so a part that rests on one
    book or one author is shown with that note, and is not judged.
    """
    row = {"claim": claim.claim, "paper": claim.paper, "study": "", "verdict": UNDECIDED}
    row |= {"rule": claim.rule(), "unit": "", "left_out": "", "note": ""}
    try:
        measured = claim.measure(evidence)
    except Missing as missing:
        return row | {"note": f"needs {missing}"}
    parts = {label: one if isinstance(one, list) else [one] for label, one in measured.items()}
    judged = [label for label, part in parts.items() if not part[0].note]
    verdicts, texts, notes = {}, {}, []
    for label, part in parts.items():
        first, start = part[0], f"{label}: " if label else ""
        # The paper gives no weights, so a verdict has to hold under each.
        ends = np.array([one.term.interval(among=max(len(judged), 1)) for one in part])
        if np.isfinite(first.term.value):
            texts[label] = start + claim.shown(first.term.value)
        if np.isfinite(ends).all():
            texts[label] += f" ({claim.shown(ends.min())} to {claim.shown(ends.max())})"
        if first.note:
            notes.append(start + first.note)
        else:
            verdicts[label] = claim.test.verdict(ends.min(), ends.max())
    # A long list is cut short, so the parts that decide come first.
    order = sorted(texts, key=lambda label: (verdicts.get(label) != DIFFERS, label not in judged))
    firsts = [part[0] for part in parts.values()]
    units = {unit for one in firsts for unit in one.unit.split(" and ") if unit}
    return row | {
        "study": listed([texts[label] for label in order]),
        "verdict": all_of(verdicts.values()),
        "unit": " and ".join(sorted(units)),
        "left_out": " ".join(sorted({book for one in firsts for book in one.left_out})),
        "note": listed(notes),
    }


def listed(texts: list[str]) -> str:
    """
    >>> listed(list("abcdefgh"))
    'a; b; c; d; e; f; and 2 more'
    """
    return "; ".join(first_few(texts, MAX_LISTED, "and {} more"))
