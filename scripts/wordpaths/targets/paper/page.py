"""The report of the default run."""

import platform
import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import fields
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import graph_tool
import pandas as pd
import yaml
from plotly.offline import get_plotlyjs

from wordpaths import __version__
from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.captions import counted
from wordpaths.plotting.groups import group_name, group_styles
from wordpaths.report.blocks import Grid, Picture, grid, picture, render
from wordpaths.report.sentences import on_finding, on_term
from wordpaths.stats.verdicts import AGREES, DIFFERS, UNDECIDED
from wordpaths.study.books import display_title
from wordpaths.study.settings import changed_from_default
from wordpaths.targets.paper import captions
from wordpaths.targets.paper.extrapolation import mean_errors
from wordpaths.targets.paper.figures.plan import planned_figures
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.targets.paper.rhythm_sentences import rhythm_sentences
from wordpaths.targets.paper.submission import methods
from wordpaths.text.languages.codes import language_name

# More would make the page too large to mail, so their figures are linked.
MAX_EMBEDDED_BOOKS = 50
MOST_TERMS_ON_TERMINAL = 3
ID_COLUMNS = ("book", "original", "translation", "name", "first", "second")
PACKAGES = (
    *("snakemake", "numba", "numpy", "scipy", "pandas", "matplotlib"),
    *("jieba", "rjieba", "opencc", "chardet", "py3langid", "sacremoses", "regex"),
)
TEMPLATE = Path(__file__).with_name("templates") / "report.html"


class Method(NamedTuple):
    """What a reader needs to repeat a run."""

    description: str
    settings: Mapping[str, Any]
    sheet: list[dict[str, str]]
    checksums: Mapping[str, str]  # of other files that shape the results


def report_page(
    tables: Tables, figures: Collection[Path], sections: Mapping[str, Any], method: Method
) -> str:
    """`sections` has each further target's record, or None."""
    books, inputs, sheet = tables["books"], tables["inputs"], pd.DataFrame(method.sheet)
    html = render(
        TEMPLATE,
        description=method.description,
        warnings=inputs[inputs["warning"] != ""].to_dict("records"),
        readings=readings(tables),
        claims=tables["claims"].to_dict("records"),
        **findings(tables),
        rhythm=rhythm_sentences(tables),
        methods=re.sub(r" \[@.*?\]", "", methods(tables, method.settings, versions())),
        files=sorted(f"tables/{name}.tsv" for name in {*tables, "study"}),
        **pictures(tables, figures),
        tables={name: shown(name, tables) for name in captions.TABLES},
        error=tables["curves"].get("error", pd.Series([0])).max(),
        checked=tables["checks"].sum(numeric_only=True),
        chart={"series": chart_series(books, tables["curves"], tables["groups"])},
        settings=yaml.safe_dump(dict(method.settings), allow_unicode=True, default_flow_style=None),
        changed=changed_from_default(method.settings),
        sheet=sheet.to_csv(sep="\t", index=False) if len(sheet) else "",
        sections=sections,
        versions=versions() | {f"SHA-256 of {name}": one for name, one in method.checksums.items()},
    )
    return html.replace("<script>/* plotly */", f"<script>{get_plotlyjs()}")


def findings(tables: Tables) -> dict[str, Any]:
    """The sentences that the page opens with."""
    asked = tables["questions"].groupby("question", sort=False)
    found = tables["findings"].dropna(subset="estimate").to_dict("records")
    return {
        "too_short": [
            display_title(row)
            for row in tables["measures"].to_dict("records")
            if pd.isna(row["effect"])
        ],
        "size": tables["measures"]["nodes"].iloc[0],
        "questions": {text: list(map(on_term, rows.to_dict("records"))) for text, rows in asked},
        "findings": list(map(on_finding, found)),
    }


def readings(tables: Tables) -> list[dict[Hashable, Any]]:
    """Each book's first and last words and what was left out of it, the most first."""
    pieces = {book: rows.to_dict("records") for book, rows in tables["left_out"].groupby("book")}
    books = tables["inputs"].sort_values("left_out_share", ascending=False, kind="stable")
    return [book | {"left_out": pieces.get(book["book"], [])} for book in books.to_dict("records")]


def headlines(tables: Tables) -> Iterator[str]:
    """For the terminal: the answers, each language's L at equal size, and the verdicts."""
    terms = tables["questions"].groupby("question", sort=False).head(MOST_TERMS_ON_TERMINAL)
    yield from (f"{row['question']}: {on_term(row)}" for row in terms.to_dict("records"))
    means = tables["intervals"].dropna(subset="mean")
    means = rows_of(means.loc[means["is_main"].astype(bool)], kind="language")
    for language, rows in means.groupby("language", sort=False):
        if "effect" in (values := rows.set_index("quantity"))["mean"]:
            books, nodes, low, high = values.loc["effect", ["books", "nodes", "low", "high"]]
            mean, interval = values["mean"], f" (95%: {low:.2f} to {high:.2f})" * pd.notna(low)
            yield (
                f"{language_name(str(language))}, {counted(int(books), 'book')}: L at {nodes:,.0f} "
                f"nodes is {mean['tokens']:.2f} with punctuation and {mean['words']:.2f} without, "
                f"a difference of {mean['effect']:.2f}{interval}."
            )
    count = tables["claims"]["verdict"].tolist().count
    yield (
        f"The paper's claims: {count(AGREES)} agree with these books, {count(DIFFERS)} differ and "
        f"{count(UNDECIDED)} are undecided."
    )


def shown(name: str, tables: Tables) -> Grid:
    """With titles in place of ids."""
    (caption, columns), table = captions.TABLES[name], tables[name]
    if name == "intervals":  # the file has every size
        table = table.loc[table["is_main"].astype(bool)]
    if name == "extrapolation":
        table = mean_errors(
            table.assign(language=table["language"].map(language_name)), "language", "mode"
        )
    if name not in (
        "books",
        "intervals",
        "comparisons",
        "interval_means",
    ):  # whose names are of groups
        titles = {row["book"]: display_title(row) for row in tables["books"].to_dict("records")}
        is_book = table["kind"] == "book" if "kind" in table else slice(None)
        table = table.copy()
        for column in table.columns.intersection(ID_COLUMNS):
            table.loc[is_book, column] = table.loc[is_book, column].map(
                lambda one: titles.get(one, one)
            )
    return grid(table[columns.split()] if columns else table, caption, f"tables/{name}.tsv")


def pictures(tables: Tables, figures: Collection[Path]) -> dict[str, Any]:
    books, laws = tables["books"], tables["laws"]
    titles = {row["book"]: display_title(row) for row in books.to_dict("records")}
    pngs = {(path.parent.name, path.stem): path for path in figures if path.suffix == ".png"}

    def among(kind: str, texts: Mapping[str, tuple[str, str]], embed: bool = True) -> list[Picture]:
        """`texts` has the name and the caption of each figure that there may be."""
        drawn = (stem for stem in texts if (kind, stem) in pngs)
        return [picture(pngs[kind, stem], *texts[stem], f"figures/{kind}", embed) for stem in drawn]

    def networks_caption(book: str) -> str:
        drawn = [book, *rows_of(books, translation_of=book)["book"]]
        return captions.networks_caption(rows_of(laws[laws["book"].isin(drawn)], mode="tokens"))

    planned = planned_figures(PaperTables(*(tables[one.name] for one in fields(PaperTables))))
    networks = sorted(stem for kind, stem in pngs if kind == "networks")
    own = {book: (titles[book], captions.laws_caption(rows)) for book, rows in laws.groupby("book")}
    curves = among("curves", {name: (name, one.caption) for name, one in planned.items()})
    return {
        "question_figures": {one.name: one for one in curves if one.name.startswith("question-")},
        "rhythm_figures": [one for one in curves if one.name.startswith("marks-")],
        "curve_figures": [
            one for one in curves if not one.name.startswith(("question-", "marks-"))
        ],
        "network_figures": among(
            "networks", {b: (titles[b], networks_caption(b)) for b in networks}
        ),
        "book_figures": among("books", own, len(titles) <= MAX_EMBEDDED_BOOKS),
    }


def versions() -> dict[str, str]:
    return {
        "wordpaths": __version__,
        "Python": platform.python_version(),
        "graph-tool": graph_tool.__version__.split()[0],
        **{name: version(name) for name in PACKAGES},
    }


def chart_series(
    books: pd.DataFrame, curves: pd.DataFrame, groups: pd.DataFrame
) -> list[dict[str, Any]]:
    """Each group's mean and each book, with a curve for each mode."""
    colours = {key: style["color"] for key, style in group_styles(books).items()}
    means = [
        series("mean", group_name(group, language), group, rows)
        | {"colour": colours[group, language]}
        for (group, language), rows in groups.groupby(["group", "language"])
    ]
    by_book = curves.groupby("book")
    return means + [
        series("book", display_title(book), book["group"], by_book.get_group(book["book"]))
        | {"colour": colours[book["group"], book["language"]]}
        for book in books.drop_duplicates("book").to_dict("records")
    ]


def series(kind: str, name: str, group: str, points: pd.DataFrame) -> dict[str, Any]:
    modes = {
        mode: {"x": some["nodes"].tolist(), "y": some["aspl"].round(4).tolist()}
        for mode, some in points.groupby("mode")
    }
    # Plotly reads tags in a label, and fills in %{...}.
    label = escape(name, quote=False).replace("%", "&#37;")
    return {"kind": kind, "name": name, "label": label, "group": group, "modes": modes}
