# The target `robustness`: every finding under each defensible choice.

TARGETS.insert(0, "robustness")


rule vary_reading:
    """A book's measures with other segmenters, scripts and marks."""
    input:
        paragraphs=rules.tokenize_book.output.paragraphs,
        reading=rules.tokenize_book.output.reading,
        measures=rules.tabulate_books.output.measures,
    output:
        variants=RESULTS / "variants/{book}/readings.tsv",
    log:
        LOGS / "vary_reading/{book}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(1200, 100),
        runtime=measuring_minutes,
        core_seconds=by_size(3, 8),
    params:
        engine=SETTINGS["engine"],
        options=reading_options,
        dictionary_digest=checksum_of(SETTINGS["user_dictionary"]),
    script:
        "../scripts/vary_reading.py"


rule report_robustness:
    """Each finding again under each choice, and whether it holds."""
    input:
        measures=rules.tabulate_books.output.measures,
        curves=rules.tabulate_books.output.curves,
        words=for_books(rules.vary_words.output.variants),
        readings=for_books(rules.vary_reading.output.variants),
        questions=rules.check_questions.output.questions,
    output:
        **section_in(RESULTS / "robustness"),
        **tables("robustness"),
        **tables_in(RESULTS / "robustness", "verdicts"),
    log:
        LOGS / "report_robustness.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=10 + len(BOOKS) // 2,
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
    script:
        "../scripts/report_robustness.py"


rule robustness:
    input:
        rules.report_robustness.output,
        main_report_if_current,
