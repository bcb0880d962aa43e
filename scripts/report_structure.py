from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.io.tables import read_tables
from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.targets.structure import TEXT_COLUMNS
from wordpaths.targets.structure.section import structure_section

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = dict(snakemake.input.items())
    folders = {drawn.parts[-3]: drawn.parent for drawn in map(Path, paths.pop("book_figures"))}
    section = structure_section(
        read_tables(paths, TEXT_COLUMNS), snakemake.params.settings, folders
    )
    publish(section, snakemake.output, snakemake.params.description, snakemake.params.is_sample)
