from pathlib import Path
from typing import TYPE_CHECKING

from wordpaths.logs import logged
from wordpaths.pipeline.protecting import protect_results

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with logged(snakemake.log[0]):
    protect_results(Path(snakemake.params.results), Path(snakemake.log[0]))
