from typing import TYPE_CHECKING

import numpy as np

from wordpaths.io.records import read_record
from wordpaths.io.tables import stack_each, write_tables
from wordpaths.logs import with_progress
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.measuring import network_tables
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    book, tables = read_record(snakemake.input.prepared), {}
    for mode in with_progress(MODES, len(MODES)):
        text = Cooccurrences.from_tokens(sequence_of(book["tokens"], mode), snakemake.params.window)
        betweenness = np.load(snakemake.input.betweenness)[mode]
        tables[mode] = network_tables(text, betweenness, book["stopwords"])
    write_tables(stack_each(tables, "mode"), snakemake.output)
