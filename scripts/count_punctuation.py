from typing import TYPE_CHECKING

from wordpaths.analysis.books import with_readings
from wordpaths.analysis.punctuation import punctuation_table, ratios_table
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books = with_readings(
        read_record(snakemake.input.study), map(read_record, snakemake.input.readings)
    )
    write_table(punctuation_table(books), snakemake.output.counts)
    write_table(ratios_table(books), snakemake.output.ratios)
