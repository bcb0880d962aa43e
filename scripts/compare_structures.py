from typing import TYPE_CHECKING

from wordpaths.io.tables import read_stacked, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import read_study
from wordpaths.targets.structure import TEXT_COLUMNS
from wordpaths.targets.structure.tables import study_tables

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = dict(snakemake.input.items())
    study = read_study(paths.pop("study"))
    tables = {name: read_stacked(study["book"], each, TEXT_COLUMNS) for name, each in paths.items()}
    write_tables(study_tables(study, tables), snakemake.output)
