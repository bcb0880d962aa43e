from typing import TYPE_CHECKING

from wordpaths.io.records import read_record, write_record
from wordpaths.pipeline.jobs import job
from wordpaths.stats.formulas import parse_question
from wordpaths.study.table import sheet_columns

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    columns = sheet_columns(read_record(snakemake.input.books))
    texts = [parse_question(text, columns).text for text in snakemake.params.questions]
    write_record(list(dict.fromkeys(texts)), snakemake.output.questions)
