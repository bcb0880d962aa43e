from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked, write_tables
from wordpaths.logs import log
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import inputs_table, left_out_table, study_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    readings = list(map(read_record, snakemake.input.readings))
    study = study_table(read_record(snakemake.input.books), readings, snakemake.params.group_by)
    inputs = inputs_table(study, readings)
    left_out = left_out_table(
        read_stacked(study["book"], snakemake.input.left_out, ["why", "text"])
    )
    write_tables({"study": study, "inputs": inputs, "left_out": left_out}, snakemake.output)
    for row in inputs[inputs["warning"] != ""].itertuples():
        log.warning("%s: %s", row.file, row.warning)
