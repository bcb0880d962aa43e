# The target `authorship`: who wrote a disputed book.

TARGETS.append("authorship")
AUTHORSHIP = RESULTS / "authorship"
AUTHORSHIP_TABLES = tables_in(
    AUTHORSHIP,
    *("books", "leave_one_out", "accuracy", "confusion", "verdicts", "calibration"),
    *("answers", "verification", "reasons", "rankings", "rolling", "distances", "tree", "map"),
)


rule attribute_books:
    """Tests the methods on the known books, and attributes the disputed ones."""
    input:
        study=rules.tabulate_inputs.output.study,
        tokens=for_books(rules.tokenize_book.output.tokens),
    output:
        **AUTHORSHIP_TABLES,
        excerpts=AUTHORSHIP / "excerpts.tsv.gz",
        verified=AUTHORSHIP / "verified.tsv.gz",
    log:
        LOGS / "attribute_books.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_total_size(1000, 20),
        runtime=by_total_size(10, 0.5),
        core_seconds=by_total_size(5, 1),
    params:
        alpha=SETTINGS["wan_alpha"],
        window=SETTINGS["wan_window"],
    script:
        "../scripts/attribute_books.py"


rule report_authorship:
    """The answers and how far to trust them, with each language's figures."""
    input:
        **AUTHORSHIP_TABLES,
    output:
        **section_in(AUTHORSHIP),
    log:
        LOGS / "report_authorship.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=10,
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
    script:
        "../scripts/report_authorship.py"


rule authorship:
    input:
        rules.report_authorship.output,
        rules.attribute_books.output,
        main_report_if_current,
