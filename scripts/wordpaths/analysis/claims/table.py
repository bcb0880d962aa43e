"""All claims with their verdicts."""

import pandas as pd

from wordpaths.analysis.claims import eras, languages, shape, translations
from wordpaths.analysis.claims.evidence import Evidence
from wordpaths.analysis.claims.judging import judge

CLAIMS = [*languages.CLAIMS, *shape.CLAIMS, *eras.CLAIMS, *translations.CLAIMS]


def claims_table(evidence: Evidence) -> pd.DataFrame:
    return pd.DataFrame(judge(claim, evidence) for claim in CLAIMS)
