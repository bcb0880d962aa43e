from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import write_tables
from wordpaths.logs import log
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import inputs_table, study_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    readings = list(map(read_record, snakemake.input.readings))
    study = study_table(read_record(snakemake.input.books), readings)
    inputs = inputs_table(study, readings)
    write_tables({"study": study, "inputs": inputs}, snakemake.output)
    for row in inputs[inputs["warning"] != ""].itertuples():
        log.warning("%s: %s", row.file, row.warning)
