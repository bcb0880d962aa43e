from typing import TYPE_CHECKING

import pandas as pd

from wordpaths.api.texts import read_book
from wordpaths.network.modes import count_marks
from wordpaths.pipeline.jobs import job
from wordpaths.records import write_record, write_tokens
from wordpaths.tables import write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    book = read_book(snakemake.params.path, **snakemake.params.options)
    write_tokens(book.tokens, snakemake.output.tokens)
    paragraphs = pd.DataFrame({"start": book.paragraph_starts, "text": book.paragraphs})
    write_table(paragraphs, snakemake.output.paragraphs)
    record = {
        "report": book.report,
        "marks": count_marks(book.tokens),
        "fingerprint": book.fingerprint,
    }
    write_record(record, snakemake.output.reading)
