from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from wordpaths.io.records import read_tokens, write_record
from wordpaths.io.tables import write_table
from wordpaths.network.walk import Walk
from wordpaths.paths.checking import check_measurements
from wordpaths.paths.curves import offset_table
from wordpaths.paths.description import described_curve, type_token_ratio, with_tokens_read
from wordpaths.paths.measuring import measure_book
from wordpaths.paths.sampling import errors_of
from wordpaths.pipeline.jobs import job
from wordpaths.text.marks import MODES, sequence_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, output, checks = read_tokens(snakemake.input.tokens), snakemake.output, []
    for index, mode in enumerate(MODES):
        walk = Walk.load(snakemake.input.walks[index])
        offsets = offset_table(np.load(path)[mode] for path in snakemake.input.parts)
        book = measure_book(walk, snakemake.params.engine) | {"sttr": type_token_ratio(walk)}
        checks.append(
            check_measurements(sequence_of(tokens, mode), offsets, book).assign(mode=mode)
        )
        write_table(offsets := with_tokens_read(walk, offsets), output.offsets[index])
        write_record(book, output.books[index])
        curve = described_curve(walk, offsets)
        if snakemake.params.precision:
            curve["error"] = errors_of(walk, offsets, snakemake.params.stride).round(9).to_numpy()
        write_table(curve, output.curves[index])
    write_table(pd.concat(checks), output.checks)
