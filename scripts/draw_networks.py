from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import Planned, save_figures
from wordpaths.study.table import title_of
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.figures.networks import network_figure

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, books, sets = snakemake.input, snakemake.params.books, snakemake.params.sets
    titles = dict(
        zip(books, map(title_of, books.values(), paths.readings, strict=True), strict=True)
    )
    layouts = dict(zip(books, map(read_record, paths.layouts), strict=True))
    fits, points = (read_stacked(books, paths[name], TEXT_COLUMNS) for name in ("fits", "points"))
    figures = {
        name: Planned(
            partial(network_figure, {one: titles[one] for one in drawn}, layouts, fits, points)
        )
        for name, drawn in sets.items()
    }
    texts = list(titles.values())
    texts += [hub for book in layouts.values() for one in book.values() for hub in one["hubs"]]
    save_figures(
        figures, Path(snakemake.output.folder), texts, snakemake.params.is_sample, snakemake.threads
    )
