# wordpaths: shortest paths in growing word-adjacency networks. See README.md.

from snakemake.utils import min_version

min_version("9.27")


report: "rules/captions/workflow.rst"


include: "rules/study.smk"
include: "rules/text.smk"
include: "rules/network.smk"
include: "rules/paths.smk"
include: "rules/laws.smk"
include: "rules/analysis.smk"
include: "rules/figures.smk"
include: "rules/experiments.smk"
include: "rules/structure.smk"
include: "rules/authorship.smk"
include: "rules/report.smk"
include: "rules/fetch.smk"
include: "rules/provenance.smk"


rule all:
    default_target: True
    input:
        rules.write_report.output,


rule tokens:
    input:
        rules.tabulate_inputs.output,
        for_books(rules.tokenize_book.output.tokens),


rule curves:
    input:
        rules.tabulate_inputs.output,
        for_books(rules.average_offsets.output),


onstart:
    RUN.start()
    adjust_scheduler(workflow)


onsuccess:
    RUN.finish(TRACKER.sweep())


onerror:
    RUN.fail()
