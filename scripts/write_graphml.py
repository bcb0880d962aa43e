from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_table, rows_of
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure import TEXT_COLUMNS
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.graphml import write_graphml
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, output = read_record(snakemake.input.prepared)["tokens"], snakemake.output
    nodes = read_table(snakemake.input.nodes, TEXT_COLUMNS)
    for index, mode in enumerate(MODES):
        text = Cooccurrences.from_tokens(sequence_of(tokens, mode), snakemake.params.window)
        own = rows_of(nodes, mode=mode).drop(columns="mode").infer_objects()
        write_graphml(text, own, output.undirected[index], output.directed[index])
