from typing import TYPE_CHECKING

from wordpaths.io.records import read_tokens
from wordpaths.io.tables import write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.targets.experiments.measuring import Plan, measure_variants, studied_text
from wordpaths.targets.experiments.model_comparison import compare_model
from wordpaths.targets.experiments.variants import controls_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    params = snakemake.params
    book = studied_text(read_tokens(snakemake.input.tokens), params.is_named)
    plan = Plan.for_book(book, params.stride, params.is_named, params.engine)
    variants = measure_variants(book, plan)
    model = compare_model(book, variants, plan)
    write_tables(
        {"variants": variants, "controls": controls_table(book), **model}, snakemake.output
    )
