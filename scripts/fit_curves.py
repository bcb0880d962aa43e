from typing import TYPE_CHECKING

from wordpaths.analysis.fits import fit_tables
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    books, curves = read_table(snakemake.input.books), read_table(snakemake.input.curves)
    fits, fitted = fit_tables(books, curves)
    write_table(fits, snakemake.output.fits)
    write_table(fitted, snakemake.output.fitted)
