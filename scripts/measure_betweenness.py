from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from wordpaths.io.records import read_record
from wordpaths.io.tables import write_table
from wordpaths.logs import with_progress
from wordpaths.paths.betweenness import check_betweenness
from wordpaths.pipeline.jobs import job
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.topology import Topology
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, values, checks = read_record(snakemake.input.prepared)["tokens"], {}, []
    for mode in with_progress(MODES, len(MODES)):
        text = Cooccurrences.from_tokens(sequence_of(tokens, mode), snakemake.params.window)
        network = Topology(len(text.vocabulary), text.edges.pairs)
        checks.append({"mode": mode} | check_betweenness(network.node_count, network.edges))
        values[mode] = network.betweenness(snakemake.threads)
    np.savez_compressed(snakemake.output.betweenness, allow_pickle=False, **values)
    write_table(pd.DataFrame(checks), snakemake.output.checks)
