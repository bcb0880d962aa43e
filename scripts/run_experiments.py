from typing import TYPE_CHECKING

from wordpaths.experiments.measuring import Plan, measure_variants, studied_text
from wordpaths.experiments.model_comparison import compare_model
from wordpaths.experiments.variants import controls_table
from wordpaths.pipeline.jobs import job
from wordpaths.records import read_tokens
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    params, output = snakemake.params, snakemake.output
    book = studied_text(read_tokens(snakemake.input.tokens), params.is_named)
    plan = Plan.for_book(book, params.stride, params.is_named, params.engine)
    variants = measure_variants(book, plan)
    write_table(variants, output.variants)
    write_table(controls_table(book), output.controls)
    for name, table in compare_model(book, variants, plan)._asdict().items():
        write_table(table, output[f"model_{name}"])
