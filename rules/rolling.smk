# The target `rolling`: L along each book.

TARGETS.append("rolling")


rule report_rolling:
    """L at one size along each book, from the networks that the curves have measured."""
    input:
        study=rules.tabulate_inputs.output.study,
        tokens=for_books(rules.tokenize_book.output.tokens),
        paragraphs=for_books(rules.tokenize_book.output.paragraphs),
        offsets=for_books(rules.join_offsets.output.offsets),
    output:
        **section_in(RESULTS / "rolling"),
        **tables_in(RESULTS / "rolling", "rolling", "chapters"),
    log:
        LOGS / "report_rolling.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=2 + len(BOOKS),
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
    script:
        "../scripts/report_rolling.py"


rule rolling:
    input:
        rules.report_rolling.output,
        main_report_if_current,
