from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.authorship.drawing import draw_authorship_figures
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = {name: read_table(path) for name, path in snakemake.input.items()}
    draw_authorship_figures(tables, Path(snakemake.output.folder))
