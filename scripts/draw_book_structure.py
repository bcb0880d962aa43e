from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import save_figures
from wordpaths.study.table import title_of
from wordpaths.targets.structure import TEXT_COLUMNS
from wordpaths.targets.structure.figures.plan import book_figures

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, folder = dict(snakemake.input.items()), Path(snakemake.output.folder)
    title = title_of(snakemake.params.book, paths.pop("reading"))
    figures = book_figures(read_tables(paths, TEXT_COLUMNS), title)
    save_figures(figures, folder, [title], snakemake.params.is_sample)
