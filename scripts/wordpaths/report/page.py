"""The report of the default run."""

import platform
from collections.abc import Collection, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import graph_tool
import pandas as pd
import yaml
from plotly.offline import get_plotlyjs

from wordpaths import __version__
from wordpaths.figures.style import COLOURS
from wordpaths.report import captions
from wordpaths.report.blocks import Grid, Picture, grid, link_to, picture, templates, with_font
from wordpaths.report.chart import chart_series
from wordpaths.report.targets import section_markup
from wordpaths.study.book import display_title
from wordpaths.study.settings import changed_from_default
from wordpaths.tables import read_table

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
        return grid(whole[columns.split()] if columns else whole, caption, link)

    books, inputs = table("books"), table("inputs")
    titles = {row["book"]: display_title(row) for row in books.to_dict("records")}
    figures, embed = results / "figures", len(titles) <= MOST_EMBEDDED_BOOKS
    pngs = sorted(path for path in drawn if path.suffix == ".png")
    curves, networks = ([p for p in pngs if p.parent.name == k] for k in ("curves", "networks"))
    html = (
        templates()
        .get_template("report.html")
        .render(
            description=description,
            warnings=inputs[inputs["warning"] != ""].to_dict("records"),
            claims=table("claims").to_dict("records"),
            curve_figures=curve_pictures(curves, results),
            network_figures=[
                picture(png, titles[png.stem], captions.NETWORKS, results) for png in networks
            ],
            book_figures=[
                picture(figures / f"books/{book}.png", title, captions.LAWS, results, embed)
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


def curve_pictures(pngs: list[Path], results: Path) -> list[Picture]:
    found: dict[Path, str] = {}
    for start, caption in captions.FIGURES.items():
        for png in pngs:
            # A group can be called "means-something".
            if png.stem.startswith(start) if start.endswith("-") else png.stem == start:
                found[png] = found.get(png, caption)
    return [picture(png, png.stem, caption, results) for png, caption in found.items()]


def versions() -> dict[str, str]:
    return {
        "wordpaths": __version__,
        "Python": platform.python_version(),
        "graph-tool": graph_tool.__version__.split()[0],
        **{name: version(name) for name in PACKAGES},
    }
