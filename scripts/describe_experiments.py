from typing import TYPE_CHECKING

from wordpaths.figures.experiments.tables import ExperimentTables
from wordpaths.pipeline.jobs import job
from wordpaths.report.experiments import describe

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = ExperimentTables.read(snakemake.input)
    describe(tables, snakemake.params.is_sample).save(snakemake.output.section)
