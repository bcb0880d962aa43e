from typing import TYPE_CHECKING

from wordpaths.io.records import read_tokens
from wordpaths.io.tables import write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.study.table import read_study
from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.tables import authorship_tables

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    study = read_study(snakemake.input.study)
    paths = dict(zip(study["book"], snakemake.input.tokens, strict=True))
    reach = Reach(snakemake.params.alpha, snakemake.params.window)
    tables = authorship_tables(study, lambda book: read_tokens(paths[book]), reach)
    write_tables(tables, snakemake.output)
