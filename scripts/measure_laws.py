from typing import TYPE_CHECKING

from wordpaths.analysis.book_laws import Laws, laws_of
from wordpaths.network.modes import MODES
from wordpaths.network.walk import Walk
from wordpaths.pipeline.jobs import job
from wordpaths.tables import stacked, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    laws = {
        mode: laws_of(Walk.load(path))
        for mode, path in zip(MODES, snakemake.input.walks, strict=True)
    }
    for name in Laws._fields:
        tables = {mode: getattr(laws[mode], name) for mode in MODES}
        write_table(stacked(tables, "mode"), snakemake.output[name])
