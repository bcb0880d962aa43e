from typing import TYPE_CHECKING

from wordpaths.io.records import read_record, read_tokens, write_record
from wordpaths.io.tables import read_table
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.preparing import prepare

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    prepared = prepare(
        snakemake.wildcards.book,
        read_tokens(snakemake.input.tokens),
        read_table(snakemake.input.paragraphs, ["text"]),
        read_record(snakemake.input.reading)["report"]["language"],
        snakemake.params.remove_stopwords,
        snakemake.params.lemmatize,
        snakemake.params.stopwords,
    )
    write_record(prepared._asdict(), snakemake.output.prepared)
