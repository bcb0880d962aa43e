rule tabulate_inputs:
    """What was read from each file."""
    input:
        study=rules.check_study.output.study,
        readings=for_books(rules.tokenize_book.output.reading),
    output:
        inputs=table("inputs"),
    log:
        LOGS / "tabulate_inputs.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/tabulate_inputs.py"


rule tabulate_books:
    """Each book's whole network, and all curves in one table."""
    input:
        study=rules.check_study.output.study,
        readings=for_books(rules.tokenize_book.output.reading),
        networks=for_books(rules.join_offsets.output.books),
        curves=for_books(rules.average_offsets.output.curves),
    output:
        books=table("books"),
        curves=table("curves"),
    log:
        LOGS / "tabulate_books.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/tabulate_books.py"


rule average_groups:
    """Each group's mean curve."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
    output:
        groups=table("groups"),
    log:
        LOGS / "average_groups.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/average_groups.py"


rule fit_curves:
    """The model's fit to each group and each book."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
    output:
        fits=table("fits"),
        fitted=table("fitted_curves"),
    log:
        LOGS / "fit_curves.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/fit_curves.py"


rule compare_translations:
    """Originals and translations side by side."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
    output:
        translations=table("translations"),
        fitted=table("fitted_translations"),
    log:
        LOGS / "compare_translations.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/compare_translations.py"


rule count_punctuation:
    """Each mark's count, and its ratio within each translation pair."""
    input:
        study=rules.check_study.output.study,
        readings=for_books(rules.tokenize_book.output.reading),
    output:
        counts=table("punctuation"),
        ratios=table("punctuation_ratios"),
    log:
        LOGS / "count_punctuation.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/count_punctuation.py"


rule compare_groups:
    """Intervals and tests at equal network size."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
    output:
        intervals=table("intervals"),
        comparisons=table("comparisons"),
    log:
        LOGS / "compare_groups.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/compare_groups.py"


rule tabulate_checks:
    """What graph-tool's check covered."""
    input:
        study=rules.check_study.output.study,
        checks=for_books(rules.check_engine.output.checks),
    output:
        checks=table("checks"),
    log:
        LOGS / "tabulate_checks.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/tabulate_checks.py"


rule judge_claims:
    """The paper's claims beside this study's values."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
        fits=rules.fit_curves.output.fits,
        laws=rules.tabulate_laws.output.laws,
        punctuation=rules.count_punctuation.output.counts,
    output:
        claims=table("claims"),
    log:
        LOGS / "judge_claims.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/judge_claims.py"
