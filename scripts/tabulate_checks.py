from typing import TYPE_CHECKING

from wordpaths.analysis.checks import checks_table
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import read_stacked, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books = [book["book"] for book in read_record(snakemake.input.study)]
    write_table(checks_table(read_stacked(books, snakemake.input.checks)), snakemake.output.checks)
