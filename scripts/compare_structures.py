from typing import TYPE_CHECKING

from wordpaths.analysis.books import with_readings
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.structure.comparing import study_tables
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = dict(snakemake.input.items())
    books = with_readings(read_record(paths.pop("study")), map(read_record, paths.pop("readings")))
    tables = {name: list(map(read_table, each)) for name, each in paths.items()}
    for name, table in study_tables(books, tables).items():
        write_table(table, snakemake.output[name])
