from typing import TYPE_CHECKING

from wordpaths.analysis.books import with_readings
from wordpaths.analysis.inputs import inputs_table
from wordpaths.jobs import log
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books = with_readings(
        read_record(snakemake.input.study), map(read_record, snakemake.input.readings)
    )
    table = inputs_table(books)
    write_table(table, snakemake.output.inputs)
    for row in table[table["warning"] != ""].itertuples():
        log.warning("%s: %s", row.file, row.warning)
