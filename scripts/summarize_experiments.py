from typing import TYPE_CHECKING

from wordpaths.analysis.books import with_readings
from wordpaths.experiments.summaries import summarize
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import read_stacked, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    inputs, chosen = dict(snakemake.input.items()), snakemake.params.books
    study = {book["book"]: book for book in read_record(inputs.pop("study"))}
    books = with_readings(map(study.__getitem__, chosen), map(read_record, inputs.pop("readings")))
    measured = {name: read_stacked(chosen, paths) for name, paths in inputs.items()}
    for name, table in summarize(books, measured, snakemake.params.are_named).items():
        write_table(table, snakemake.output[name])
