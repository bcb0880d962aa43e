from typing import TYPE_CHECKING

from wordpaths.network.edges import edge_table
from wordpaths.network.graphs import book_graph
from wordpaths.network.modes import MODES, sequence_of
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_tokens
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens = read_tokens(snakemake.input.tokens)
    for index, mode in enumerate(MODES):
        walk = Walk.from_tokens(sequence_of(tokens, mode))
        walk.save(snakemake.output.walks[index])
        book_graph(walk).save(snakemake.output.graphs[index])
        write_table(edge_table(walk), snakemake.output.edges[index])
