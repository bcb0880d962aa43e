from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.errors import InputError
from wordpaths.pipeline.jobs import job
from wordpaths.records import write_record

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    if snakemake.params.problems:
        raise InputError("\n".join(snakemake.params.problems))
    write_record(snakemake.params.books, snakemake.output.study)
    Path(snakemake.output.readme).write_text(snakemake.params.description + "\n", "utf-8")
