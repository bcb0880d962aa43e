from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.structure.drawing import draw_study
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = {name: read_table(path) for name, path in snakemake.input.items()}
    draw_study(tables, Path(snakemake.output.folder), snakemake.params.is_sample)
