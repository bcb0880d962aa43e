from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import Planned, save_figures
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.figures.laws import laws_figure

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    tables, title = read_tables(snakemake.input, TEXT_COLUMNS), snakemake.params.title
    figures = {snakemake.wildcards.book: Planned(partial(laws_figure, title, **tables))}
    texts = [title, *tables["hubs"]["token"]]
    save_figures(figures, Path(snakemake.output.png).parent, texts, snakemake.params.is_sample)
