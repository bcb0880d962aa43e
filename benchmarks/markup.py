"""Numbers, tables and paragraphs in Markdown."""

import textwrap
from collections.abc import Iterable, Sequence

import pandas as pd


def number(value: float, digits: int = 2) -> str:
    return f"{round(value, digits) + 0.0:,.{digits}f}".replace("-", "−")


def with_interval(row: pd.Series, column: str, digits: int = 2) -> str:
    if pd.isna(row[column]):
        return "no book"
    ends = " to ".join(number(row[end], digits) for end in ("low", "high"))
    return f"{number(row[column], digits)} ({ends if pd.notna(row['low']) else 'one book'})"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in lines)


def paragraph(*sentences: str) -> str:
    return textwrap.fill(" ".join(filter(None, sentences)), 100, break_on_hyphens=False)


def block(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
