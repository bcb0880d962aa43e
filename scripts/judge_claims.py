from typing import TYPE_CHECKING

from wordpaths.analysis.claims.evidence import Evidence
from wordpaths.analysis.claims.table import claims_table
from wordpaths.pipeline.jobs import job
from wordpaths.tables import read_table, write_table

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    evidence = Evidence(**{name: read_table(path) for name, path in snakemake.input.items()})
    write_table(claims_table(evidence), snakemake.output.claims)
