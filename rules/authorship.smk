AUTHORSHIP = RESULTS / "authorship"
AUTHORSHIP_TABLES = tables_in(
    AUTHORSHIP,
    *("books", "leave_one_out", "accuracy", "marks", "confusion", "outsiders", "rejections"),
    *("answers", "rankings", "rolling", "distances", "tree", "map"),
)


rule attribute_books:
    """Tests the methods on the known books, and attributes the disputed ones."""
    input:
        study=rules.check_study.output.study,
        readings=for_books(rules.tokenize_book.output.reading),
        tokens=for_books(rules.tokenize_book.output.tokens),
    output:
        **AUTHORSHIP_TABLES,
        excerpts=AUTHORSHIP / "excerpts.tsv.gz",
    log:
        LOGS / "attribute_books.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_input_size(1000, 20),
        runtime=by_input_size(10, 0.5),
    script:
        "../scripts/attribute_books.py"


rule draw_authorship:
    """Each language's figures."""
    input:
        **AUTHORSHIP_TABLES,
    output:
        folder=figures_in(AUTHORSHIP / "figures"),
    log:
        LOGS / "draw_authorship.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/draw_authorship.py"


rule describe_authorship:
    """The answers and how far to trust them, for the report."""
    input:
        **AUTHORSHIP_TABLES,
        figures=rules.draw_authorship.output.folder,
    output:
        section=AUTHORSHIP / "section.json",
    log:
        LOGS / "describe_authorship.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/describe_authorship.py"


rule authorship:
    input:
        rules.tabulate_inputs.output,
        rules.attribute_books.output,
        rules.describe_authorship.output,
        AUTHORSHIP / "report.html",
        main_report_if_current,
