from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import stack_each, write_tables
from wordpaths.logs import with_progress
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.significance import triad_tables
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, tables = read_record(snakemake.input.prepared)["tokens"], {}
    for mode in with_progress(MODES, len(MODES)):
        text = Cooccurrences.from_tokens(sequence_of(tokens, mode), snakemake.params.window)
        tables[mode] = triad_tables(text)
    write_tables(stack_each(tables, "mode"), snakemake.output)
