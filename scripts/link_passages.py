from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.mesoscopic import mesoscopic_tables
from wordpaths.targets.structure.preparing import Prepared

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    write_tables(
        mesoscopic_tables(Prepared(**read_record(snakemake.input.prepared))), snakemake.output
    )
