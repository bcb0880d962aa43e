from itertools import pairwise
from typing import TYPE_CHECKING

from wordpaths.io.records import read_record, read_tokens, write_record
from wordpaths.io.tables import read_table, write_table
from wordpaths.pipeline.jobs import job
from wordpaths.stats.measures import read_measures
from wordpaths.stats.variants import measure_variants, sizes_for
from wordpaths.targets.atlas.tables import top_word_share, without_articles
from wordpaths.text.languages.lemmas import lemmas_of

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths = snakemake.input
    tokens, paragraphs = read_tokens(paths.tokens), read_table(paths.paragraphs, ["text"])
    language = read_record(paths.reading)["report"]["language"]
    pieces = [tokens[start:end] for start, end in pairwise([*paragraphs["start"], len(tokens)])]
    variants = list(without_articles(tokens, language))
    if lemmas := lemmas_of(pieces, paragraphs["text"].tolist(), language):
        variants.append(("lemmatize", "true", lemmas))
    table = measure_variants(
        variants, sizes_for(read_measures(paths.measures)), snakemake.params.engine
    )
    write_table(table, snakemake.output.variants)
    write_record(top_word_share(tokens), snakemake.output.share)
