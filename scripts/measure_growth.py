from typing import TYPE_CHECKING

from wordpaths.io.records import read_tokens
from wordpaths.io.tables import write_table
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.growing import growth_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    table = growth_table(read_tokens(snakemake.input.tokens), snakemake.threads)
    write_table(table, snakemake.output.growth)
