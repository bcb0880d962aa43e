from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.plotting.style import save_figures
from wordpaths.stats.measures import read_measures
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.figures.plan import planned_figures
from wordpaths.targets.paper.figures.tables import PaperTables

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    measures = {"measures": read_measures(snakemake.input.measures)}
    tables = PaperTables(**read_tables(snakemake.input, TEXT_COLUMNS) | measures)
    folder, is_sample = Path(snakemake.output.folder), snakemake.params.is_sample
    save_figures(planned_figures(tables), folder, tables.users_texts, is_sample, snakemake.threads)
