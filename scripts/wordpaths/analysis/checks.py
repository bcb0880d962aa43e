"""What graph-tool's check covered."""

import pandas as pd


def checks_table(checks: pd.DataFrame) -> pd.DataFrame:
    """A row for each book and mode, from a row for each comparison."""
    growing = checks["network"] == "growing"
    columns = checks[["book", "mode"]].assign(
        networks=growing,
        largest_nodes=checks["nodes"].where(growing, 0),
        book_sources=checks["source"] != "",
    )
    totals = dict.fromkeys(columns.columns[2:], "sum") | {"largest_nodes": "max"}
    return columns.groupby(["book", "mode"], sort=False).agg(totals).reset_index()
