"""Mean curves of groups of books."""

import pandas as pd

from wordpaths.analysis.books import averaged_books
from wordpaths.analysis.sizes import curve_end, reaches
from wordpaths.paths.protocol import shared_sizes
from wordpaths.tables import rows_of

COLUMNS = ["group", "language", "mode", "nodes", "aspl", "sd", "books", "left_out"]


def groups_table(books: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """For each group, language and mode, the mean curve and its spread between books."""
    means = [
        group_curve(members, rows_of(curves, mode=mode), curve_end(members)).assign(
            group=group, language=language, mode=mode
        )
        for (group, language), members in averaged_books(books).groupby(COLUMNS[:2])
        for mode in members["mode"].unique()
    ]
    return pd.concat(means)[COLUMNS] if means else pd.DataFrame(columns=COLUMNS)


def group_curve(members: pd.DataFrame, curves: pd.DataFrame, end: int) -> pd.DataFrame:
    """Over the books that reach `end`, or the mean would jump as the short ones drop out."""
    reach = reaches(members)
    is_kept = curves["book"].isin(reach.index[reach >= end])
    points = curves[is_kept & curves["nodes"].isin(shared_sizes(end))]
    curve = points.groupby("nodes")["aspl"].agg(aspl="mean", sd="std", books="size")
    return curve.reset_index().assign(left_out=" ".join(reach.index[reach < end]))
