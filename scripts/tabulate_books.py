from itertools import product
from typing import TYPE_CHECKING

from wordpaths.analysis.books import books_table, with_readings
from wordpaths.network.modes import MODES
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import read_table, stacked, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books = with_readings(
        read_record(snakemake.input.study), map(read_record, snakemake.input.readings)
    )
    keys = list(product([book["book"] for book in books], MODES))
    networks = dict(zip(keys, map(read_record, snakemake.input.networks), strict=True))
    curves = dict(zip(keys, map(read_table, snakemake.input.curves), strict=True))
    write_table(books_table(books, networks, curves), snakemake.output.books)
    write_table(stacked(curves, "book", "mode"), snakemake.output.curves)
