EXPERIMENTS = RESULTS / "experiments"
EXPERIMENT_BOOKS = [book for book in BOOKS if book in (SETTINGS["experiment_books"] or BOOKS)]
ARE_NAMED = bool(SETTINGS["experiment_books"])
MEASURED_TABLES = ("controls", "model_fits", "model_curves", "model_degrees")
SUMMARY_TABLES = ("books", "book_effects", "effects", "language_gaps", "density", "mean_curves")
SUMMARY_TABLES += ("control_matches", "model_summary")
# Some 70 texts are measured, which at a fine stride takes longer than the paper's curve.
EXPERIMENT_EFFORT = 1 + 50 * workload.PAPERS_STRIDE // SETTINGS["experiment_stride"]


rule run_experiments:
    """L(N) of a book's altered texts, and the growth model calibrated to it."""
    input:
        tokens=rules.tokenize_book.output.tokens,
    output:
        **tables_in(EXPERIMENTS / "books/{book}", "variants", *MEASURED_TABLES),
    log:
        LOGS / "run_experiments/{book}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(700, 100),
        runtime=lambda wildcards, attempt: EXPERIMENT_EFFORT
        * measuring_minutes(wildcards, 1, attempt),
    params:
        stride=SETTINGS["experiment_stride"],
        engine=SETTINGS["engine"],
        is_named=ARE_NAMED,
    script:
        "../scripts/run_experiments.py"


rule summarize_experiments:
    """Each experiment's effect in each language, at equal network size."""
    input:
        **{
            name: expand(path, book=EXPERIMENT_BOOKS)
            for name, path in rules.run_experiments.output.items()
        },
        study=rules.check_study.output.study,
        readings=expand(rules.tokenize_book.output.reading, book=EXPERIMENT_BOOKS),
    output:
        **tables_in(EXPERIMENTS / "tables", *SUMMARY_TABLES, *MEASURED_TABLES),
    log:
        LOGS / "summarize_experiments.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        books=EXPERIMENT_BOOKS,
        are_named=ARE_NAMED,
    script:
        "../scripts/summarize_experiments.py"


rule draw_experiments:
    """The experiments' figures."""
    input:
        **rules.summarize_experiments.output,
    output:
        folder=figures_in(EXPERIMENTS / "figures"),
    log:
        LOGS / "draw_experiments.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_experiments.py"


rule describe_experiments:
    """What the experiments found, for the report."""
    input:
        **rules.summarize_experiments.output,
        figures=rules.draw_experiments.output.folder,
    output:
        section=EXPERIMENTS / "section.json",
    log:
        LOGS / "describe_experiments.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        is_sample=STUDY.is_sample,
    script:
        "../scripts/describe_experiments.py"


rule experiments:
    input:
        rules.describe_experiments.output.section,
        EXPERIMENTS / "report.html",
        main_report_if_current,
