from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.analysis import analysis_tables

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables = read_tables(snakemake.input, TEXT_COLUMNS)
    write_tables(analysis_tables(**tables, processes=snakemake.threads), snakemake.output)
