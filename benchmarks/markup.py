"""Numbers, tables and paragraphs in Markdown."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(r"(<!-- findings: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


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


def rewritten(page: str, blocks: dict[str, str]) -> str:
    """A page marks each block's place with `<!-- findings: NAME -->` and `<!-- end -->`."""
    if missing := blocks.keys() - {match[2] for match in BLOCK.finditer(page)}:
        raise ValueError(f"The page has no place for these blocks: {sorted(missing)}")
    return BLOCK.sub(
        lambda one: f"{one[1]}\n{blocks[one[2]]}\n\n{one[3]}" if one[2] in blocks else one[0], page
    )


def rewrite(page: Path, blocks: dict[str, str]) -> None:
    page.write_text(rewritten(page.read_text("utf-8"), blocks), "utf-8")
