"""Phrases that captions and the report's paragraphs share."""

from collections.abc import Iterable

import pandas as pd

MOST_NAMED = 20


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * int(number != 1)}"


def left_out_of(rows: pd.DataFrame) -> list[str]:
    """The books that any of these rows leaves out."""
    return sorted({book for books in rows["left_out"] for book in books.split()})


def first_few(names: list[str], most: int, rest: str = "{} more") -> list[str]:
    """
    >>> first_few(list("abcd"), 2), first_few(list("ab"), 2)
    (['a', 'b', '2 more'], ['a', 'b'])
    """
    return [*names[:most], rest.format(len(names) - most)] if len(names) > most else names


def naming(reason: str, names: Iterable[str]) -> str:
    """
    >>> naming("Left out", ["Emma", "Omoo"]), naming("Left out", [])
    ('Left out: Emma; Omoo.', '')
    >>> naming("Left out", map(str, range(250))).endswith("19; and 230 more, as the tables say.")
    True
    """
    listed = "; ".join(first_few(list(names), MOST_NAMED, "and {:,} more, as the tables say"))
    return listed and f"{reason}: {listed}."


def on_intervals(marks: str, rows: pd.DataFrame) -> str:
    """What the bars or bands of these estimates are, as far as there are any."""
    drawn = rows.dropna(subset="low")
    if drawn.empty:
        return "One book gives no interval."
    units = set(drawn["unit"])
    return sentences(
        f"{marks} are 95% intervals, with {' or '.join(sorted(units))} as the independent units.",
        "That of one author's books speaks of that author alone."
        * bool(drawn["note"].str.startswith("speaks of").any()),
        "A single book has none." * bool((rows["books"] == 1).any()),
    )
