"""The tables that the experiments' figures draw."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import pandas as pd

from wordpaths.io.tables import read_table
from wordpaths.targets.experiments import TEXT_COLUMNS


@dataclass(frozen=True)
class ExperimentTables:
    books: pd.DataFrame
    effects: pd.DataFrame
    language_gaps: pd.DataFrame
    control_matches: pd.DataFrame
    density: pd.DataFrame
    optimum: pd.DataFrame
    mean_curves: pd.DataFrame
    model_summary: pd.DataFrame
    model_fits: pd.DataFrame
    model_curves: pd.DataFrame
    model_degrees: pd.DataFrame

    @classmethod
    def read(cls, paths: Any) -> Self:
        return cls(*(read_table(paths[field.name], TEXT_COLUMNS) for field in fields(cls)))

    @cached_property
    def main_effects(self) -> pd.DataFrame:
        return self.effects[self.effects["is_main"]]

    @property
    def main_size(self) -> int:
        return int(self.main_effects["nodes"].iloc[0])

    @property
    def main_density(self) -> pd.DataFrame:
        return self.density[self.density["nodes"] == self.main_size]

    @property
    def languages(self) -> list[str]:
        """Chinese and English first, as in the paper."""
        return sorted(
            set(self.effects["language"]), key=lambda code: (code != "zh", code != "en", code)
        )
