from typing import TYPE_CHECKING

import pandas as pd

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked, read_table, rows_of, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.measures import read_measures
from wordpaths.targets.robustness import TEXT_COLUMNS
from wordpaths.targets.robustness.section import robustness_section
from wordpaths.targets.robustness.tables import robustness_table, verdicts_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, measures = snakemake.input, read_measures(snakemake.input.measures)
    questions = [parse_question(text, measures) for text in read_record(paths.questions)]
    readings, words = (
        read_stacked(measures["book"], some, TEXT_COLUMNS) for some in (paths.readings, paths.words)
    )
    variants = pd.concat([readings, rows_of(words, setting="lemmatize")])
    robustness = robustness_table(
        questions, measures, read_table(paths.curves, TEXT_COLUMNS), variants
    )
    tables = {"robustness": robustness, "verdicts": verdicts_table(robustness)}
    write_tables(tables, snakemake.output)
    publish(
        robustness_section(**tables),
        snakemake.output,
        snakemake.params.description,
        snakemake.params.is_sample,
    )
