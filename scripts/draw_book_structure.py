from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import save_figures
from wordpaths.targets.structure import TEXT_COLUMNS
from wordpaths.targets.structure.figures.plan import book_figures

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    title, folder = snakemake.params.title, Path(snakemake.output.folder)
    figures = book_figures(read_tables(snakemake.input, TEXT_COLUMNS), title)
    save_figures(figures, folder, [title], snakemake.params.is_sample)
