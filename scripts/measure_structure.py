from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import stack_each, write_tables
from wordpaths.logs import with_progress
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.measuring import network_tables, write_graphml
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    book, output, tables = read_record(snakemake.input.prepared), snakemake.output, {}
    for index, mode in enumerate(with_progress(MODES, len(MODES))):
        text = Cooccurrences.from_tokens(sequence_of(book["tokens"], mode), snakemake.params.window)
        tables[mode] = network_tables(text, book["stopwords"])
        write_graphml(text, tables[mode]["nodes"], output.undirected[index], output.directed[index])
    write_tables(stack_each(tables, "mode"), output)
