from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.errors import InputError
from wordpaths.io.records import write_record
from wordpaths.pipeline.jobs import job

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    if snakemake.params.problems:
        raise InputError("\n".join(snakemake.params.problems))
    write_record(snakemake.params.books, snakemake.output.books)
    Path(snakemake.output.readme).write_text(snakemake.params.description + "\n", "utf-8")
