from typing import TYPE_CHECKING

from wordpaths.analysis.comparisons import comparison_tables
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books, curves = read_table(snakemake.input.books), read_table(snakemake.input.curves)
    intervals, comparisons = comparison_tables(books, curves)
    write_table(intervals, snakemake.output.intervals)
    write_table(comparisons, snakemake.output.comparisons)
