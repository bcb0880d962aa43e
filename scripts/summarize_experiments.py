from typing import TYPE_CHECKING

from wordpaths.io.tables import read_stacked, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import read_study
from wordpaths.targets.experiments import TEXT_COLUMNS
from wordpaths.targets.experiments.tables import summarize

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, books = dict(snakemake.input.items()), snakemake.params.books
    study = read_study(paths.pop("study"))
    measured = {name: read_stacked(books, each, TEXT_COLUMNS) for name, each in paths.items()}
    tables = summarize(study[study["book"].isin(books)], measured, snakemake.params.are_named)
    write_tables(tables, snakemake.output)
