from typing import TYPE_CHECKING

import pandas as pd

from wordpaths.network.modes import MODES, sequence_of
from wordpaths.paths.checking import check_measurements
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record, read_tokens
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tokens, checks = read_tokens(snakemake.input.tokens), []
    for mode, offsets, book in zip(
        MODES, snakemake.input.offsets, snakemake.input.books, strict=True
    ):
        table = check_measurements(
            sequence_of(tokens, mode), read_table(offsets), read_record(book)
        )
        checks.append(table.assign(mode=mode))
    write_table(pd.concat(checks), snakemake.output.checks)
