from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.experiments.drawing import draw_experiments
from wordpaths.figures.experiments.tables import ExperimentTables
from wordpaths.pipeline.jobs import job

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = ExperimentTables.read(snakemake.input)
    draw_experiments(tables, Path(snakemake.output.folder), snakemake.params.is_sample)
