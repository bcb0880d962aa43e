"""From the books' curves to groups, fits, comparisons and the verdicts on the paper's claims."""

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.stats.sizes import curve_end, group_curve
from wordpaths.study.table import averaged_books
from wordpaths.targets.paper.claims import eras, languages, shape, translations
from wordpaths.targets.paper.claims.evidence import Evidence
from wordpaths.targets.paper.claims.judging import judge
from wordpaths.targets.paper.comparisons import comparison_tables
from wordpaths.targets.paper.extrapolation import extrapolation_table
from wordpaths.targets.paper.fits import fit_tables
from wordpaths.targets.paper.translations import translation_tables

GROUP_COLUMNS = ["group", "language", "mode", "nodes", "aspl", "sd", "books", "left_out"]
CLAIMS = [*languages.CLAIMS, *shape.CLAIMS, *eras.CLAIMS, *translations.CLAIMS]


def analysis_tables(
    books: pd.DataFrame,
    curves: pd.DataFrame,
    laws: pd.DataFrame,
    punctuation: pd.DataFrame,
    processes: int = 1,
) -> dict[str, pd.DataFrame]:
    tables = {"groups": groups_table(books, curves)}
    tables["fits"], tables["fitted_curves"] = fit_tables(books, curves, processes)
    tables["translations"], tables["fitted_translations"] = translation_tables(books, curves)
    tables["intervals"], tables["comparisons"] = comparison_tables(books, curves)
    tables["extrapolation"] = extrapolation_table(books, curves)
    tables["claims"] = claims_table(Evidence(books, curves, tables["fits"], laws, punctuation))
    return tables


def groups_table(books: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """For each group, language and mode, the mean curve and its spread between books."""
    means = [
        group_curve(members, rows_of(curves, mode=mode), curve_end(members)).assign(
            group=group, language=language, mode=mode
        )
        for (group, language), members in averaged_books(books).groupby(GROUP_COLUMNS[:2])
        for mode in members["mode"].unique()
    ]
    return pd.concat(means)[GROUP_COLUMNS] if means else pd.DataFrame(columns=GROUP_COLUMNS)


def claims_table(evidence: Evidence) -> pd.DataFrame:
    return pd.DataFrame(judge(claim, evidence) for claim in CLAIMS)
