# The target `experiments`: altered texts, and the growth model.

TARGETS.append("experiments")
EXPERIMENTS = RESULTS / "experiments"
EXPERIMENT_BOOKS = [book for book in BOOKS if book in (SETTINGS["experiment_books"] or BOOKS)]
ARE_NAMED = bool(SETTINGS["experiment_books"])
MEASURED_TABLES = ("controls", "model_fits", "model_curves", "model_degrees")
SUMMARY_TABLES = (
    "books",
    "book_effects",
    "effects",
    "language_gaps",
    "density",
    "optimum",
    "mean_curves",
)
SUMMARY_TABLES += ("control_matches", "model_summary")
# Some 70 texts are measured, which at a fine stride takes longer than the paper's curve.
EXPERIMENT_EFFORT = 1 + 50 * DEFAULTS["stride"] // SETTINGS["experiment_stride"]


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
        core_seconds=by_size(8, 20),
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
        study=rules.tabulate_inputs.output.study,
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


rule report_experiments:
    """The experiments' figures, and what they show."""
    input:
        **rules.summarize_experiments.output,
    output:
        **section_in(EXPERIMENTS),
    log:
        LOGS / "report_experiments.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=10,
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
    script:
        "../scripts/report_experiments.py"


rule experiments:
    input:
        rules.report_experiments.output,
        main_report_if_current,
