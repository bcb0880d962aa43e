"""What the report says of each finding's robustness."""

from collections.abc import Hashable, Mapping
from functools import partial
from itertools import batched
from typing import Any

import pandas as pd

from wordpaths.plotting.captions import counted, first_few, sentences
from wordpaths.plotting.style import Planned
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section
from wordpaths.report.sentences import with_interval
from wordpaths.targets.robustness.figures import FINDINGS_IN_A_FIGURE, specification_figure

MOST_NAMED = 4
SCOPE = (
    "Each is judged by its own 95% interval, with no adjustment for the others. One that has no "
    "interval, for lack of books or authors, is not here."
)
CAPTION = (
    "Each finding's estimate and 95% interval under one changed choice at a time, in rising order; "
    "the dots below name the choice. The grey band is the study's own settings. An open orange "
    "point lies otherwise against zero than that. Of the authors left out, those who move it most "
    "are drawn."
)


def robustness_section(robustness: pd.DataFrame, verdicts: pd.DataFrame) -> Section:
    count = verdicts["verdict"].tolist().count
    summary = (
        f"Findings that hold under every choice: {count('holds throughout')}. That hang on one: "
        f"{count('hangs on a choice')}. That are unclear under all: "
        f"{count('no clear effect throughout')}."
    )
    pages = batched(verdicts["finding"], FINDINGS_IN_A_FIGURE, strict=False)
    figures = {
        "specification-curve" + f"-{number}" * (number > 1): Planned(
            partial(specification_figure, robustness[robustness["finding"].isin(some)]), CAPTION
        )
        for number, some in enumerate(pages, 1)
    }
    is_smaller = (robustness["setting"] != "size") & (
        robustness["nodes"] < robustness["nodes"].iloc[:1].max()
    )
    smaller = robustness[is_smaller].drop_duplicates(["setting", "value"])
    notes = [
        f"With {row.setting}: {row.value}, too few books reach the study's size, so they are "
        f"compared at {row.nodes:,.0f} nodes."
        for row in smaller.itertuples()
    ]
    return Section(
        "Robustness",
        [summary],
        [sentences(summary, SCOPE, *notes), *map(on_verdict, verdicts.to_dict("records"))],
        [
            grid(
                verdicts, "Each finding, with its least and its largest estimate.", "verdicts.tsv"
            ),
            grid(robustness, "Each finding under each choice.", "../tables/robustness.tsv"),
        ],
        figures,
        [*robustness["finding"].unique(), *robustness["value"].unique()],
    )


def on_verdict(row: Mapping[Hashable, Any]) -> str:
    found = f"{row['finding']}: {with_interval(row['estimate'], row['low'], row['high'])}."
    if not row["failed"]:
        return f"{found} {row['verdict'].capitalize()}, over {counted(row['choices'], 'choice')}."
    names = row["hangs_on"].split("; ")
    listed = "; ".join(first_few(names, MOST_NAMED, "and {} more"))
    change = (
        "It turns, or is no longer clear,"
        if row["low"] > 0 or row["high"] < 0
        else "It becomes clear"
    )
    return f"{found} {change} under {row['failed']} of {row['choices']} choices ({listed})."
