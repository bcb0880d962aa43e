from typing import TYPE_CHECKING

from wordpaths.network.modes import MODES, sequence_of
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.structure.cooccurrence import Cooccurrences
from wordpaths.structure.significance import triad_tables
from wordpaths.structure.stacking import stack_each
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, tables = read_record(snakemake.input.prepared)["tokens"], {}
    for mode in MODES:
        text = Cooccurrences.from_tokens(sequence_of(tokens, mode), snakemake.params.window)
        tables[mode] = triad_tables(text, f"{snakemake.wildcards.book}, {mode}, triads")
    for name, table in stack_each(tables, "mode").items():
        write_table(table, snakemake.output[name])
