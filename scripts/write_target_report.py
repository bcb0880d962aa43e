from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.pipeline.jobs import job
from wordpaths.report.targets import section_page

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    html = section_page(Path(snakemake.input.section), snakemake.params.description)
    Path(snakemake.output.page).write_text(html, "utf-8")
