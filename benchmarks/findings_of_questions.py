"""What the README and the page on validation say of languages, laws, parts and robustness."""

import textwrap
from pathlib import Path

import pandas as pd

from markup import block, table
from wordpaths.io.tables import read_table, rows_of
from wordpaths.plotting.style import MODE_NAMES
from wordpaths.report.sentences import with_interval
from wordpaths.targets import atlas, paper
from wordpaths.targets.atlas.section import findings
from wordpaths.targets.atlas.tables import FORMS, LEMMAS, NO_ARTICLES
from wordpaths.targets.paper.extrapolation import mean_errors
from wordpaths.text.languages.codes import language_name

LAWS = ["eq. 7", "tail", "hubs"]


def _read(path: Path) -> pd.DataFrame:
    found = read_table(path, {*paper.TEXT_COLUMNS, *atlas.TEXT_COLUMNS})
    return (
        found.assign(language=found["language"].map(language_name))
        if "language" in found
        else found
    )


def atlas_summary(world: Path) -> str:
    tables = _read(world / "tables/atlas.tsv"), _read(world / "atlas/explanations.tsv")
    count = rows_of(tables[0], form=FORMS)["books"].sum()
    return textwrap.fill(f"The atlas compares {count} novels. {' '.join(findings(*tables))}", 100)


def atlas_table(world: Path) -> str:
    found = _read(world / "tables/atlas.tsv")
    found["cell"] = [with_interval(*row) for row in found[["effect", "low", "high"]].to_numpy()]
    forms = [FORMS, LEMMAS, NO_ARTICLES]
    cells = found.pivot(index="language", columns="form", values="cell")[forms].fillna("")
    rows = (
        [str(row.language), str(row.books), f"{row.top_word_share:.1%}", *cells.loc[row.language]]
        for row in rows_of(found, form=FORMS).sort_values("effect").itertuples()
    )
    return table(["language", "books", "commonest word", *forms], rows)


def extrapolation(studies: dict[str, Path]) -> str:
    rows = []
    for name, results in studies.items():
        found = _read(results / "tables/extrapolation.tsv")
        for mode, own in found.groupby("mode"):
            means, errors = (
                own["error"].abs().groupby(own["law"]).mean(),
                mean_errors(own, "language"),
            )
            worst = errors.set_index("language")[LAWS]
            cells = (
                f"{means[law]:.3f} ({worst[law].idxmax()} {worst[law].max():.3f})" for law in LAWS
            )
            rows.append([f"{name}, {MODE_NAMES[str(mode)]}", str(own["book"].nunique()), *cells])
    return table(["study", "books", *(f"`{law}`" for law in LAWS)], rows)


def robustness(results: Path) -> str:
    verdicts = _read(results / "robustness/verdicts.tsv").set_index("finding")
    found = (
        _read(results / "tables/findings.tsv")
        .set_index("finding")
        .join(verdicts, how="inner", rsuffix="_")
    )
    rows = (
        [
            str(name),
            with_interval(row["estimate"], row["low"], row["high"]),
            with_interval(row["estimate_sttr"], row["low_sttr"], row["high_sttr"])
            if pd.notna(row["remains"])
            else "",
            f"{row['least']:.2f} to {row['most']:.2f}".replace("-", "−"),
            row["hangs_on"] or "nothing",
        ]
        for name, row in found.iterrows()
    )
    return table(
        ["finding", "estimate", "at equal `sttr`", "under other choices", "hangs on"], rows
    )


def parts(results: Path) -> str:
    rows = (
        [
            f"`{row['first']}` minus `{row['second']}`",
            MODE_NAMES[row["mode"]],
            f"{row['stretches_first']} and {row['stretches_second']}",
            with_interval(row["difference"], row["low"], row["high"]),
        ]
        for row in _read(results / "tables/parts.tsv").to_dict("records")
    )
    return block(table(["parts", "mode", "stretches", "difference in L"], rows))
