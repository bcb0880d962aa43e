from typing import TYPE_CHECKING

from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.targets.experiments.section import experiments_section

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    section = experiments_section(
        ExperimentTables.read(snakemake.input), snakemake.params.is_sample
    )
    publish(section, snakemake.output, snakemake.params.description, snakemake.params.is_sample)
