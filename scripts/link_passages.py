from typing import TYPE_CHECKING

from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.structure.mesoscopic import mesoscopic_tables
from wordpaths.structure.preparing import Prepared
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    for name, table in mesoscopic_tables(Prepared(**read_record(snakemake.input.prepared))).items():
        write_table(table, snakemake.output[name])
