from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_table, read_tables, stacked
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import Planned, save_figures
from wordpaths.study.table import title_of
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.figures.laws import laws_figure
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = dict(snakemake.input.items())
    title = title_of(snakemake.params.book, paths.pop("reading"))
    curves = dict(zip(MODES, map(read_table, paths.pop("curves")), strict=True))
    tables = read_tables(paths, TEXT_COLUMNS) | {"curves": stacked(curves, "mode")}
    figures = {snakemake.wildcards.book: Planned(partial(laws_figure, title, **tables))}
    texts = [title, *tables["hubs"]["token"]]
    save_figures(figures, Path(snakemake.output.png).parent, texts, snakemake.params.is_sample)
