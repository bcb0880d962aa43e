from typing import TYPE_CHECKING

import numpy as np

from wordpaths.network.modes import MODES
from wordpaths.network.walk import Walk
from wordpaths.paths.measuring import measure_book
from wordpaths.paths.offsets import offset_table
from wordpaths.pipeline.jobs import job
from wordpaths.records import write_record
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    for index, mode in enumerate(MODES):
        parts = (np.load(path)[mode] for path in snakemake.input.parts)
        write_table(offset_table(parts), snakemake.output.offsets[index])
        book = measure_book(Walk.load(snakemake.input.walks[index]), snakemake.params.engine)
        write_record(book, snakemake.output.books[index])
