from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.logs import RESULT, log
from wordpaths.pipeline.jobs import job
from wordpaths.pipeline.receipts import drawn_figures
from wordpaths.targets.deposit.crate import method_items, result_items, write_crate

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, params = snakemake.input, snakemake.params
    files = [*map(Path, paths.files), *map(Path, paths.offsets), *map(Path, paths.book_figures)]
    files += [path for folder in paths.folders for path in drawn_figures(folder)]
    files += map(Path, paths.sections)
    items = [
        *result_items(Path(params.results), files),
        *method_items(params.settings, params.sheet),
    ]
    write_crate(items, params.description, snakemake.output.crate)
    log.log(
        RESULT, "The deposit is %s. Choose its licence when you upload it.", snakemake.output.crate
    )
