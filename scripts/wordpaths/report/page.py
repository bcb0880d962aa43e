"""The report of the default run."""

import platform
from collections.abc import Collection, Mapping
from dataclasses import fields
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import graph_tool
import pandas as pd
import yaml
from plotly.offline import get_plotlyjs

from wordpaths import __version__
from wordpaths.figures.paper import planned_figures
from wordpaths.figures.style import COLOURS
from wordpaths.figures.tables import Tables
from wordpaths.report import captions
from wordpaths.report.blocks import Grid, Picture, grid, link_to, picture, templates, with_font
from wordpaths.report.chart import chart_series
from wordpaths.report.targets import section_markup
from wordpaths.study.book import display_title
from wordpaths.study.settings import changed_from_default
from wordpaths.tables import read_table, rows_of

# More would make the page too large to mail, so their figures are linked.
MOST_EMBEDDED_BOOKS = 50
PACKAGES = (
    "snakemake",
    "numba",
    "numpy",
    "scipy",
    "pandas",
    "matplotlib",
    "jieba",
    "opencc",
    "chardet",
    "regex",
)


def report_page(
    results: Path,
    description: str,
    settings: Mapping[str, Any],
    sheet: list[dict[str, str]],
    drawn: Collection[Path],
    sections: Mapping[str, Path | None],
    checksums: Mapping[str, str],
) -> str:
    """`drawn` are the figures of curves and networks; users may keep others beside them.

    `sections` has each further target's, or None. `checksums` are of other files that shape it.
    """

    @cache
    def table(name: str) -> pd.DataFrame:
        return read_table(results / f"tables/{name}.tsv")

    def shown(name: str) -> Grid:
        (caption, columns), whole = captions.TABLES[name], table(name)
        link = link_to(results / f"tables/{name}.tsv", results)
        if name == "intervals":  # the file has every size
            whole = whole.loc[whole["is_main"].astype(bool)]
        return grid(whole[columns.split()] if columns else whole, caption, link)

    books, inputs = table("books"), table("inputs")
    titles = {row["book"]: display_title(row) for row in books.to_dict("records")}
    figures, embed = results / "figures", len(titles) <= MOST_EMBEDDED_BOOKS
    pngs = sorted(path for path in drawn if path.suffix == ".png")
    curves, networks = ([p for p in pngs if p.parent.name == k] for k in ("curves", "networks"))
    tables, laws = Tables(*(table(field.name) for field in fields(Tables))), table("laws")

    def networks_caption(book: str) -> str:
        shown = [book, *rows_of(books, translation_of=book)["book"]]
        return captions.networks_caption(rows_of(laws[laws["book"].isin(shown)], mode="tokens"))

    html = (
        templates()
        .get_template("report.html")
        .render(
            description=description,
            warnings=inputs[inputs["warning"] != ""].to_dict("records"),
            claims=table("claims").to_dict("records"),
            curve_figures=curve_pictures(tables, curves, results),
            network_figures=[
                picture(png, titles[png.stem], networks_caption(png.stem), results)
                for png in networks
            ],
            book_figures=[
                picture(
                    figures / f"books/{book}.png",
                    title,
                    captions.laws_caption(rows_of(laws, book=book)),
                    results,
                    embed,
                )
                for book, title in titles.items()
            ],
            tables={name: shown(name) for name in captions.TABLES},
            checked=table("checks").sum(numeric_only=True),
            chart={
                "series": chart_series(books, table("curves"), table("groups")),
                "colours": COLOURS,
            },
            settings=yaml.safe_dump(dict(settings), allow_unicode=True, default_flow_style=None),
            changed=changed_from_default(settings),
            sheet=pd.DataFrame(sheet).to_csv(sep="\t", index=False) if sheet else "",
            sections={
                target: path and section_markup(path, results) for target, path in sections.items()
            },
            versions=versions() | {f"SHA-256 of {name}": one for name, one in checksums.items()},
        )
    )
    return with_font(html).replace("<script>/* plotly */", f"<script>{get_plotlyjs()}")


def curve_pictures(tables: Tables, pngs: list[Path], results: Path) -> list[Picture]:
    by_name = {png.stem: png for png in pngs}
    return [
        picture(by_name[name], name, figure.caption, results)
        for name, figure in planned_figures(tables).items()
        if name in by_name
    ]


def versions() -> dict[str, str]:
    return {
        "wordpaths": __version__,
        "Python": platform.python_version(),
        "graph-tool": graph_tool.__version__.split()[0],
        **{name: version(name) for name in PACKAGES},
    }
