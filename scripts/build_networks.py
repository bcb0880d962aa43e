from typing import TYPE_CHECKING

import pandas as pd

from wordpaths.io.records import read_tokens
from wordpaths.io.tables import write_table
from wordpaths.network.graphs import book_graph
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens = read_tokens(snakemake.input.tokens)
    for index, mode in enumerate(MODES):
        walk = Walk.from_tokens(sequence_of(tokens, mode))
        walk.save(snakemake.output.walks[index])
        book_graph(walk).save(snakemake.output.graphs[index])
        write_table(pd.DataFrame(walk.edge_columns()), snakemake.output.edges[index])
