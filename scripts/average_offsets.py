from typing import TYPE_CHECKING

from wordpaths.paths.curves import mean_curve
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    for offsets, curve in zip(snakemake.input.offsets, snakemake.output.curves, strict=True):
        write_table(mean_curve(read_table(offsets)), curve)
