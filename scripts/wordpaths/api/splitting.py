"""The separate curves in what a user hands to `plot`."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

# The columns that tell curves apart in the workflow's tables.
KEYS = ("book", "name", "group", "language", "kind", "mode")


class Curve(NamedTuple):
    name: str
    mode: str  # empty unless its table has several
    points: pd.DataFrame


def separate_curves(tables: Mapping[Any, pd.DataFrame]) -> Iterator[Curve]:
    for title, table in tables.items():
        if table.empty:
            raise ValueError("A table has no rows, so there is no curve to draw.")
        table = table.reset_index([n for n in table.index.names if n and n not in table])
        keys = telling_columns(table)
        for _, rows in table.groupby(keys, sort=False, dropna=False) if keys else [((), table)]:
            values = {key: str(rows[key].iloc[0]) for key in keys}
            mode = values.pop("mode", "")
            name = ", ".join(filter(None, [str(title), *values.values()]))
            yield Curve(name, mode, rows.sort_values("nodes"))


def telling_columns(table: pd.DataFrame) -> list[str]:
    """The keys that split the table, and the user's own text columns while sizes still repeat."""

    def distinct(*columns: str) -> int:
        return len(table.drop_duplicates(list(columns))) if columns else 1

    chosen: list[str] = []
    for name in (name for name in KEYS if name in table):
        if distinct(*chosen, name) > distinct(*chosen):
            chosen.append(name)
    for name in table.select_dtypes(exclude="number"):
        if distinct(*chosen, str(name), "nodes") > distinct(*chosen, "nodes"):
            chosen.append(str(name))
    if distinct(*chosen, "nodes") < len(table):
        raise ValueError(
            "The table has several rows for one size, and no column such as `book` or `mode` "
            "tells their curves apart. Add one, or pass a dict of curves."
        )
    return chosen
