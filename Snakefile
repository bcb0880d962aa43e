# wordpaths: shortest paths in growing word-adjacency networks. See README.md.

from snakemake.utils import min_version

min_version("9.27")


report: "rules/captions/workflow.rst"


include: "rules/study.smk"
include: "rules/common.smk"
include: "rules/fetch.smk"
include: "rules/reading.smk"
include: "rules/curves.smk"
include: "rules/paper.smk"
include: "rules/atlas.smk"
include: "rules/robustness.smk"
include: "rules/rolling.smk"
include: "rules/experiments.smk"
include: "rules/structure.smk"
include: "rules/authorship.smk"
include: "rules/deposit.smk"
include: "rules/provenance.smk"


rule all:
    default_target: True
    input:
        rules.write_report.output,


onstart:
    RUN.start(rules.tokenize_book.rule)


onsuccess:
    RUN.finish(TRACKER.sweep())
    if STAMP:
        STAMP.save()


onerror:
    RUN.fail()
