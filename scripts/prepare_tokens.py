from typing import TYPE_CHECKING

from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record, read_tokens, write_record
from wordpaths.structure.preparing import prepare
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    prepared = prepare(
        snakemake.wildcards.book,
        read_tokens(snakemake.input.tokens),
        read_table(snakemake.input.paragraphs),
        read_record(snakemake.input.reading)["report"]["language"],
        snakemake.params.remove_stopwords,
        snakemake.params.lemmatize,
        snakemake.params.stopwords,
    )
    write_record(prepared._asdict(), snakemake.output.prepared)
