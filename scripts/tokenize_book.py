from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from wordpaths.io.records import write_record, write_tokens
from wordpaths.io.tables import write_table
from wordpaths.pipeline.jobs import job
from wordpaths.text.languages.segmenters import runs_to_check
from wordpaths.text.left_out import COLUMNS
from wordpaths.text.marks import count_marks
from wordpaths.text.reading import read_book
from wordpaths.text.settings import ReadingSettings

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    book = read_book(Path(snakemake.params.path), ReadingSettings(**snakemake.params.options))
    write_tokens(book.tokens, snakemake.output.tokens)
    paragraphs = pd.DataFrame(
        {"start": book.paragraph_starts, "text": book.paragraphs, "chapter": book.chapters}
    )
    write_table(paragraphs, snakemake.output.paragraphs)
    write_table(pd.DataFrame(book.left_out, columns=COLUMNS), snakemake.output.left_out)
    intervals = pd.DataFrame(book.intervals, columns=["words", "ends_sentence"], dtype=int)
    write_table(intervals, snakemake.output.intervals)
    record = {
        "details": book.details,
        "report": book.report,
        "marks": count_marks(book.tokens),
        "fingerprint": book.fingerprint,
        "runs": runs_to_check(book.paragraphs) if book.language == "zh" else [],
    }
    write_record(record, snakemake.output.reading)
