from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.pipeline.jobs import job
from wordpaths.pipeline.receipts import drawn_figures
from wordpaths.report.page import report_page

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    page, params = Path(snakemake.output.page), snakemake.params
    drawn = [path for folder in snakemake.input.drawn for path in drawn_figures(folder)]
    joined = {Path(path).parent.name: Path(path) for path in snakemake.input.sections}
    sections = {target: joined.get(target) for target in params.targets}
    html = report_page(
        page.parent,
        params.description,
        params.settings,
        params.sheet,
        drawn,
        sections,
        params.checksums,
    )
    page.write_text(html, "utf-8")
