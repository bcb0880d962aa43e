from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.structure.drawing import draw_book
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = {name: read_table(path) for name, path in snakemake.input.items()}
    params = snakemake.params
    draw_book(tables, params.title, Path(snakemake.output.folder), params.is_sample)
