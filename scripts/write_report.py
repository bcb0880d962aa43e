from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_table, read_tables
from wordpaths.logs import RESULT, log
from wordpaths.pipeline.jobs import job
from wordpaths.pipeline.receipts import drawn_figures
from wordpaths.stats.measures import read_measures
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.page import Method, headlines, report_page, shown, versions
from wordpaths.targets.paper.submission import (
    HEADLINE_TABLES,
    latex_tables,
    methods,
    methods_in_latex,
    references,
    write_workbook,
)

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, params = dict(snakemake.input.items()), snakemake.params
    figures = [path for folder in paths.pop("folders") for path in drawn_figures(folder)]
    figures += map(Path, paths.pop("book_figures"))
    joined = {Path(path).parent.name: read_record(path) for path in paths.pop("sections")}
    sections = {target: joined.get(target) for target in params.targets}
    tables = read_tables(paths, TEXT_COLUMNS)
    tables["measures"] = read_measures(paths["measures"])
    sheet = tables["measures"].select_dtypes(exclude="number")
    tables["books"] = read_table(paths["books"], {*TEXT_COLUMNS, *sheet})
    method = Method(params.description, params.settings, params.sheet, params.checksums)
    Path(snakemake.output.page).write_text(report_page(tables, figures, sections, method), "utf-8")
    output, grids = snakemake.output, {name: shown(name, tables) for name in HEADLINE_TABLES}
    texts = {
        output.latex: latex_tables(grids),
        output.methods: methods_in_latex(methods(tables, params.settings, versions())),
        output.references: references(params.version),
    }
    for path, text in texts.items():
        Path(path).write_text(text, "utf-8")
    write_workbook({name: tables[name] for name in HEADLINE_TABLES}, output.workbook)
    for line in headlines(tables):
        log.log(RESULT, line)
