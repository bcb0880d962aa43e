from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.networks import draw_network_figures
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_record
from wordpaths.tables import read_stacked

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    params = snakemake.params
    layouts = dict(zip(params.books, map(read_record, snakemake.input.layouts), strict=True))
    fits, points = (
        read_stacked(params.books, snakemake.input[name]) for name in ("fits", "points")
    )
    draw_network_figures(
        params.sets, layouts, fits, points, Path(snakemake.output.folder), params.is_sample
    )
