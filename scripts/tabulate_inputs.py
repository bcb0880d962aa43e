from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked, write_tables
from wordpaths.logs import log
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import inputs_table, left_out_table, study_table
from wordpaths.text.languages.segmenters import check_rjieba

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    readings = list(map(read_record, snakemake.input.readings))
    if snakemake.params.segmenter.startswith("jieba") and not snakemake.params.user_dictionary:
        runs = {run for reading in readings for run in reading["runs"]}
        check_rjieba(sorted(runs), hmm=snakemake.params.segmenter == "jieba")
    study = study_table(read_record(snakemake.input.books), readings, snakemake.params.group_by)
    inputs = inputs_table(study, readings)
    left_out = left_out_table(
        read_stacked(study["book"], snakemake.input.left_out, ["why", "text"])
    )
    write_tables({"study": study, "inputs": inputs, "left_out": left_out}, snakemake.output)
    for row in inputs[inputs["warning"] != ""].itertuples():
        log.warning("%s: %s", row.file, row.warning)
