from typing import TYPE_CHECKING

from wordpaths.analysis.books import with_readings
from wordpaths.authorship.attribution import authorship_tables
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record, read_tokens
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books = with_readings(
        read_record(snakemake.input.study), map(read_record, snakemake.input.readings)
    )
    paths = dict(zip((book["book"] for book in books), snakemake.input.tokens, strict=True))
    for name, table in authorship_tables(books, lambda book: read_tokens(paths[book])).items():
        write_table(table, snakemake.output[name])
