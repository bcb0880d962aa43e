from typing import TYPE_CHECKING

from wordpaths.analysis.comparisons import intervals_table, samples_of, tests_table
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    samples = samples_of(read_table(snakemake.input.books), read_table(snakemake.input.curves))
    write_table(intervals_table(samples), snakemake.output.intervals)
    write_table(tests_table(samples), snakemake.output.comparisons)
