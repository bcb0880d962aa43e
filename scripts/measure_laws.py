from typing import TYPE_CHECKING

from wordpaths.io.tables import read_table, stack_each, write_tables
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.targets.paper.laws import laws_of
from wordpaths.targets.paper.rhythm import rhythm_tables
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    walks = zip(MODES, map(Walk.load, snakemake.input.walks), strict=True)
    write_tables(
        stack_each({mode: laws_of(walk) for mode, walk in walks}, "mode"), snakemake.output
    )
    write_tables(rhythm_tables(read_table(snakemake.input.intervals)), snakemake.output)
