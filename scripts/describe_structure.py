from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.figures.style import language_name
from wordpaths.pipeline.jobs import job
from wordpaths.structure.section import structure_section
from wordpaths.tables import read_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = dict(snakemake.input.items())
    shared, _ = Path(paths.pop("figures")).parents[1], paths.pop("book_figures")
    tables = {name: read_table(path) for name, path in paths.items()}
    names = {code: language_name(code) for code in tables["books"]["language"]}
    section = structure_section(tables, snakemake.params.settings, names, shared)
    section.save(snakemake.output.section)
