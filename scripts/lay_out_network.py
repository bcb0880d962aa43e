from typing import TYPE_CHECKING

from wordpaths.analysis.layouts import layouts_of
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.records import write_record

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    write_record(layouts_of(Walk.load(snakemake.input.walk)), snakemake.output.layouts)
