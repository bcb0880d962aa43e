from typing import TYPE_CHECKING

import numpy as np

from wordpaths.network.modes import MODES
from wordpaths.network.walk import Walk
from wordpaths.paths.measuring import measure_offsets
from wordpaths.pipeline.jobs import job

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    wildcards, rows = snakemake.wildcards, {}
    stride, part, parts = int(wildcards.stride), int(wildcards.part), int(wildcards.parts)
    for mode, path in zip(MODES, snakemake.input.walks, strict=True):
        label = f"{wildcards.book}, {mode}, part {part + 1} of {parts}"
        rows[mode] = measure_offsets(
            Walk.load(path), stride, wildcards.engine, snakemake.threads, part, parts, label
        )
    np.savez_compressed(snakemake.output.rows, allow_pickle=False, **rows)
