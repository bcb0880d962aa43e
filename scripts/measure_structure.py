from typing import TYPE_CHECKING

from wordpaths.network.modes import MODES, sequence_of
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.structure.cooccurrence import Cooccurrences
from wordpaths.structure.exporting import write_graphml
from wordpaths.structure.measuring import network_tables
from wordpaths.structure.stacking import stack_each
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    book, output, tables = read_record(snakemake.input.prepared), snakemake.output, {}
    for mode, undirected, directed in zip(MODES, output.undirected, output.directed, strict=True):
        text = Cooccurrences.from_tokens(sequence_of(book["tokens"], mode), snakemake.params.window)
        tables[mode] = network_tables(text, book["stopwords"])
        write_graphml(text, tables[mode]["nodes"], undirected, directed)
    for name, table in stack_each(tables, "mode").items():
        write_table(table, output[name])
