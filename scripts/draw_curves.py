from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.paper import draw_paper_figures
from wordpaths.figures.tables import Tables
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = Tables(**{name: read_table(path) for name, path in snakemake.input.items()})
    draw_paper_figures(tables, Path(snakemake.output.folder), snakemake.params.is_sample)
