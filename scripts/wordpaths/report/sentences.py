"""Findings in plain words. Each takes a row of its table."""

from collections.abc import Hashable, Mapping
from math import floor, log10
from typing import Any

import pandas as pd

from wordpaths.plotting.captions import counted, sentences
from wordpaths.stats.questions import CONSTANT, is_mean
from wordpaths.stats.regression import FALSE_ALARMS
from wordpaths.study.measure_names import MEASURES

type Row = Mapping[Hashable, Any]


def with_interval(value: float, low: float, high: float) -> str:
    """To two digits of the interval's half width, and three if the value is far smaller.

    >>> with_interval(0.7712, 0.55, 0.99), with_interval(-0.00123, -0.0021, -0.0004)
    ('0.77 (0.55 to 0.99)', '−0.00123 (−0.00210 to −0.00040)')
    """
    half = (high - low) / 2 if high > low else abs(value) or 1
    scale = min(half, max(abs(value), half / 10))
    digits = max(0, 1 - floor(log10(scale)))
    numbers = [f"{number:z,.{digits}f}".replace("-", "−") for number in (value, low, high)]
    return "{} ({} to {})".format(*numbers) if pd.notna(low) else numbers[0]


def on_term(row: Row) -> str:
    if pd.isna(row["estimate"]):
        return _capitalised(f"{row['note']}.")
    outcome = _capitalised(MEASURES.get(row["outcome"], str(row["outcome"])))
    amount, term = with_interval(row["estimate"], row["low"], row["high"]), row["term"]
    if is_mean(term):
        statement = f"{outcome} is {amount} on average{f' for {term}' * (term != CONSTANT)}."
    elif row["reference"]:
        column, _, value = term.removesuffix("]").partition("[T.")
        statement = (
            f"{outcome} differs by {amount} where {column} is {value} and not {row['reference']}."
        )
    elif ":" in term:
        statement = f"The interaction {term} is {amount}."
    else:
        statement = f"{outcome} changes by {amount} for each unit of {term}."
    p = "p < 0.001" if row["p"] < 0.001 else f"p = {row['p']:.2g}"
    is_clear = row["p"] < FALSE_ALARMS
    verdict = "That is more than chance" if is_clear else "That could be chance"
    if not is_clear and row["p_unadjusted"] < FALSE_ALARMS:
        verdict += ", as one of all the terms that were asked about"
    return sentences(
        statement,
        f"{verdict} (adjusted {p}; {_basis(row)})." * bool(pd.notna(row["p"])),
        _on_vocabulary(row) * bool(is_clear),
        _on_note(row),
    )


def on_finding(row: Row) -> str:
    amount = with_interval(row["estimate"], row["low"], row["high"])
    if not row["second"]:
        found = f"In {row['first']}, paths are {amount} steps longer without punctuation"
        return sentences(f"{found} ({_basis(row)}).", _on_note(row))
    is_clear = row["low"] > 0 or row["high"] < 0
    return sentences(
        f"{row['first']} differs from {row['second']} by {amount} in {MEASURES[row['quantity']]}.",
        _on_vocabulary(row) if is_clear else "That could be chance." * bool(pd.notna(row["low"])),
        _on_note(row),
    )


def _basis(row: Row) -> str:
    """A part counts as a text, and an unknown author as one more."""
    texts, authors = counted(int(row["books"]), "text"), counted(int(row["authors"]), "author")
    return f"{texts} by {authors}" if row["unit"] == "authors" else texts


def _on_note(row: Row) -> str:
    return _capitalised(f"{row['note']}.".replace("speaks of", "it speaks of")) * bool(row["note"])


def _on_vocabulary(row: Row) -> str:
    if pd.isna(row["estimate_sttr"]):
        return ""
    amount = with_interval(row["estimate_sttr"], row["low_sttr"], row["high_sttr"])
    if row["low_sttr"] < 0 < row["high_sttr"]:
        return f"At equal richness of vocabulary it is {amount}, and no longer clear."
    share = f"{row['remains']:.0%} of it" if row["remains"] > 0 else "of the other sign"
    return f"At equal richness of vocabulary it is {amount}, which is {share}."


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
