from typing import TYPE_CHECKING

from wordpaths.authorship.section import authorship_section
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = {name: read_table(path) for name, path in snakemake.input.items() if name != "figures"}
    authorship_section(tables).save(snakemake.output.section)
