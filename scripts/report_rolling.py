from itertools import batched
from typing import TYPE_CHECKING

from wordpaths.io.records import read_tokens
from wordpaths.io.tables import read_table, stacked, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.report.sections import publish
from wordpaths.study.books import display_title
from wordpaths.study.table import read_study
from wordpaths.targets.rolling.section import rolling_section
from wordpaths.targets.rolling.tables import rolling_table
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, rolling, chapters = snakemake.input, {}, {}
    titles = {row["book"]: display_title(row) for row in read_study(paths.study).to_dict("records")}
    files = zip(
        titles,
        paths.tokens,
        paths.paragraphs,
        batched(paths.offsets, len(MODES), strict=True),
        strict=True,
    )
    for book, tokens, paragraphs, both in files:
        offsets = dict(zip(MODES, map(read_table, both), strict=True))
        rolling[book], chapters[book] = rolling_table(
            read_tokens(tokens), read_table(paragraphs, ["text"]), offsets
        )
    tables = {"rolling": stacked(rolling, "book"), "chapters": stacked(chapters, "book")}
    write_tables(tables, snakemake.output)
    section = rolling_section(tables["rolling"], tables["chapters"], titles)
    publish(section, snakemake.output, snakemake.params.description, snakemake.params.is_sample)
