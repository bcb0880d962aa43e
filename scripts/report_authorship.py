from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.targets.authorship import TEXT_COLUMNS
from wordpaths.targets.authorship.section import authorship_section

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    section = authorship_section(read_tables(snakemake.input, TEXT_COLUMNS))
    publish(section, snakemake.output, snakemake.params.description, snakemake.params.is_sample)
