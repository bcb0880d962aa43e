from itertools import product
from typing import TYPE_CHECKING

from wordpaths.io.records import read_record
from wordpaths.io.tables import read_stacked, read_table, stacked, write_tables
from wordpaths.pipeline.jobs import job
from wordpaths.stats.measures import measures_table, with_growth
from wordpaths.study.table import read_study
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.rhythm_tables import explanations_table, rhythm_means, rhythm_measures
from wordpaths.targets.paper.tables import (
    books_table,
    checks_table,
    punctuation_table,
    ratios_table,
)
from wordpaths.text.marks import MODES

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with job(snakemake):
    paths, study = snakemake.input, read_study(snakemake.input.study, with_own_columns=True)
    keys = list(product(books := study["book"], MODES))
    networks = {key: read_record(path) for key, path in zip(keys, paths.networks, strict=True)}
    curves = {key: read_table(path) for key, path in zip(keys, paths.curves, strict=True)}
    marks = {b: read_record(path)["marks"] for b, path in zip(books, paths.readings, strict=True)}
    tables = {
        "books": books_table(study, networks, curves),
        "curves": stacked(curves, "book", "mode"),
        "checks": checks_table(read_stacked(books, paths.checks, TEXT_COLUMNS)),
        "laws": read_stacked(books, paths.laws, TEXT_COLUMNS),
        "hubs": read_stacked(books, paths.hubs, TEXT_COLUMNS),
        "punctuation": punctuation_table(marks),
        "punctuation_ratios": ratios_table(study, marks),
    }
    for name in ("weibull", "hazards", "fluctuations"):
        tables[name] = read_stacked(books, paths[name], TEXT_COLUMNS)
    if paths.growth:
        growth = read_stacked(books, paths.growth, TEXT_COLUMNS)
        tables["curves"] = with_growth(tables["curves"], growth)
    rhythm = tables["weibull"], tables["fluctuations"]
    measures = measures_table(study, tables["books"], tables["curves"], tables["laws"])
    tables["measures"] = measures.join(rhythm_measures(*rhythm), "book")
    tables["interval_means"] = rhythm_means(study, *rhythm)
    tables["effect_explained"] = explanations_table(tables["measures"])
    write_tables(tables, snakemake.output)
