from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked, read_table, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.stats.measures import read_measures
from wordpaths.targets.atlas import TEXT_COLUMNS
from wordpaths.targets.atlas.section import atlas_section
from wordpaths.targets.atlas.tables import atlas_tables

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, measures = snakemake.input, read_measures(snakemake.input.measures)
    measures["top_word_share"] = list(map(read_record, paths.shares))
    variants = read_stacked(measures["book"], paths.words, TEXT_COLUMNS)
    tables = atlas_tables(measures, read_table(paths.curves, TEXT_COLUMNS), variants)
    write_tables(tables, snakemake.output)
    publish(
        atlas_section(tables),
        snakemake.output,
        snakemake.params.description,
        snakemake.params.is_sample,
    )
