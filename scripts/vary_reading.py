from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_table, write_table
from wordpaths.pipeline.jobs import job
from wordpaths.stats.measures import read_measures
from wordpaths.stats.variants import measure_variants, sizes_for
from wordpaths.targets.robustness.readings import other_readings
from wordpaths.text.settings import ReadingSettings

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, params = snakemake.input, snakemake.params
    paragraphs = read_table(paths.paragraphs, ["text"])["text"].tolist()
    report = read_record(paths.reading)["report"]
    settings = ReadingSettings(**params.options | {"language": report["language"]})
    variants, sizes = (
        other_readings(paragraphs, report, settings),
        sizes_for(read_measures(paths.measures)),
    )
    write_table(measure_variants(variants, sizes, params.engine), snakemake.output.variants)
