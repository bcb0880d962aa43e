from typing import TYPE_CHECKING

from wordpaths.io.records import write_record
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.targets.paper.layouts import layouts_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    write_record(layouts_of(Walk.load(snakemake.input.walk)), snakemake.output.layouts)
