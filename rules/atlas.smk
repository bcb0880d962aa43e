# The target `atlas`: the effect of punctuation in each language.

TARGETS.append("atlas")


rule vary_words:
    """A book's measures by lemmas, and without its articles."""
    input:
        tokens=rules.tokenize_book.output.tokens,
        paragraphs=rules.tokenize_book.output.paragraphs,
        reading=rules.tokenize_book.output.reading,
        measures=rules.tabulate_books.output.measures,
    output:
        variants=RESULTS / "variants/{book}/words.tsv",
        share=RESULTS / "variants/{book}/top_word_share.json",
    log:
        LOGS / "vary_words/{book}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(1200, 100),
        runtime=measuring_minutes,
        core_seconds=by_size(3, 8),
    params:
        engine=SETTINGS["engine"],
        lemmatize=True,
    script:
        "../scripts/vary_words.py"


rule report_atlas:
    """The languages side by side, and what explains their differences."""
    input:
        measures=rules.tabulate_books.output.measures,
        curves=rules.tabulate_books.output.curves,
        words=for_books(rules.vary_words.output.variants),
        shares=for_books(rules.vary_words.output.share),
    output:
        **section_in(RESULTS / "atlas"),
        **tables("atlas"),
        **tables_in(RESULTS / "atlas", "explanations"),
    log:
        LOGS / "report_atlas.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=5,
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
    script:
        "../scripts/report_atlas.py"


rule atlas:
    input:
        rules.report_atlas.output,
        main_report_if_current,
