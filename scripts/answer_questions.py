from itertools import product
from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_table, write_tables
from wordpaths.logs import log
from wordpaths.pipeline.jobs import job
from wordpaths.stats.findings import findings_table, headlines_of
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.measures import read_measures
from wordpaths.stats.questions import questions_table
from wordpaths.stats.stretches import parts_table
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, measures = snakemake.input, read_measures(snakemake.input.measures)
    questions = [parse_question(text, measures) for text in read_record(paths.questions)]
    keys = product(snakemake.params.parts, MODES)
    offsets = dict(zip(keys, map(read_table, paths.offsets), strict=True))
    tables = {
        "questions": questions_table(questions, measures),
        "findings": findings_table(list(headlines_of(measures)), measures),
        "parts": parts_table(offsets, read_table(paths.books, TEXT_COLUMNS)),
    }
    write_tables(tables, snakemake.output)
    for row in tables["questions"].query("term == ''").itertuples():
        log.warning("The question `%s` has %s.", row.question, row.note)
