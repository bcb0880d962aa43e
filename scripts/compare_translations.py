from typing import TYPE_CHECKING

from wordpaths.analysis.translations import translations_table
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books, curves = read_table(snakemake.input.books), read_table(snakemake.input.curves)
    write_table(translations_table(books, curves), snakemake.output.translations)
