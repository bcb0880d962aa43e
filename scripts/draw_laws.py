from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.laws import draw_laws_figure
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    fits, hubs, points = (read_table(snakemake.input[name]) for name in ("fits", "hubs", "points"))
    path, params = Path(snakemake.output.png), snakemake.params
    draw_laws_figure(params.title, fits, hubs, points, path, params.is_sample)
