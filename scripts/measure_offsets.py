from typing import TYPE_CHECKING

import numpy as np

from wordpaths.logs import with_progress
from wordpaths.network.walk import Walk
from wordpaths.paths.measuring import measure_offsets
from wordpaths.paths.sampling import measure_within
from wordpaths.pipeline.jobs import job
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    wildcards, rows = snakemake.wildcards, {}
    stride, part, parts = int(wildcards.stride), int(wildcards.part), int(wildcards.parts)
    for index, mode in enumerate(with_progress(MODES, len(MODES))):
        walk = Walk.load(snakemake.input.walks[index])
        engine, threads = wildcards.engine, snakemake.threads
        if precision := wildcards.precision.removeprefix("-within-"):
            rows[mode] = measure_within(walk, stride, float(precision), engine, threads)
        else:
            rows[mode] = measure_offsets(walk, stride, engine, threads, part, parts)
    np.savez_compressed(snakemake.output.rows, allow_pickle=False, **rows)
