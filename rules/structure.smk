# The target `structure`: co-occurrence networks, small worlds and triads.

TARGETS.append("structure")
STRUCTURE = RESULTS / "structure"
# No book's id has a plus sign.
ALL_BOOKS = STRUCTURE / "all+books"
WINDOW = SETTINGS["window"]  # a book's links grow with it
JOINED = ("small_world", "degree_laws", "degrees", "clustering", "keywords")
JOINED += ("triads", "mixing", "mesoscopic", "growth", "checks")


rule measure_growth:
    """The growing networks' other measures, which a question can ask for too."""
    input:
        tokens=rules.tokenize_book.output.tokens,
    output:
        growth=STRUCTURE / "{book}/growth.tsv",
    log:
        LOGS / "measure_growth/{book}.log",
    wildcard_constraints:
        book="[^/+]+",
    conda:
        ENVIRONMENT
    threads: spare_threads
    resources:
        mem_mb=by_size(700, 100),
        runtime=by_size(10, 40),
        core_seconds=by_size(8, 25),
    script:
        "../scripts/measure_growth.py"


rule prepare_tokens:
    """A book's tokens with lemmas and without stop words, if the settings ask for that."""
    input:
        tokens=rules.tokenize_book.output.tokens,
        paragraphs=rules.tokenize_book.output.paragraphs,
        reading=rules.tokenize_book.output.reading,
    output:
        prepared=STRUCTURE / "{book}/prepared.json",
    log:
        LOGS / "prepare_tokens/{book}.log",
    group:
        "structure"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(700, 60),
        runtime=by_size(5, 1),
    params:
        remove_stopwords=SETTINGS["remove_stopwords"],
        lemmatize=SETTINGS["lemmatize"],
        stopwords=SETTINGS["stopwords"],
        stopwords_digest=checksum_of(SETTINGS["stopwords"]),
    script:
        "../scripts/prepare_tokens.py"


rule measure_betweenness:
    """Exact, once graph-tool has found the same from some of the sources."""
    input:
        prepared=rules.prepare_tokens.output.prepared,
    output:
        betweenness=STRUCTURE / "{book}/betweenness.npz",
        checks=STRUCTURE / "{book}/checks.tsv",
    log:
        LOGS / "measure_betweenness/{book}.log",
    wildcard_constraints:
        book="[^/+]+",
    group:
        "structure"
    conda:
        ENVIRONMENT
    threads: spare_threads
    resources:
        mem_mb=by_size(700, 100 * WINDOW),
        runtime=by_size(10, 10 * WINDOW),
        core_seconds=by_size(2, 4 * WINDOW),
    params:
        window=WINDOW,
    script:
        "../scripts/measure_betweenness.py"


rule measure_structure:
    """A book's co-occurrence networks, their nodes' measures, and their random references."""
    input:
        prepared=rules.prepare_tokens.output.prepared,
        betweenness=rules.measure_betweenness.output.betweenness,
    output:
        **tables_in(STRUCTURE / "{book}", "nodes", "keywords", "kernel"),
        **tables_in(STRUCTURE / "{book}", "small_world", "degree_laws", "degrees", "clustering"),
        edges=STRUCTURE / "{book}/edges.tsv.gz",
    log:
        LOGS / "measure_structure/{book}.log",
    group:
        "structure"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(700, 300 * WINDOW),
        runtime=by_size(10, 2 * WINDOW),
        core_seconds=by_size(3, 8 * WINDOW),
    params:
        window=WINDOW,
    script:
        "../scripts/measure_structure.py"


rule profile_triads:
    """A book's triads against those of shuffled networks."""
    input:
        prepared=rules.prepare_tokens.output.prepared,
    output:
        **tables_in(STRUCTURE / "{book}", "triads", "mixing"),
    log:
        LOGS / "profile_triads/{book}.log",
    group:
        "structure"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(500, 80 * WINDOW),
        runtime=by_size(10, 2 * WINDOW),
        core_seconds=by_size(2, 8 * WINDOW),
    params:
        window=WINDOW,
    script:
        "../scripts/profile_triads.py"


rule link_passages:
    """The mesoscopic network of a book, and of its shuffled paragraphs."""
    input:
        prepared=rules.prepare_tokens.output.prepared,
    output:
        **tables_in(STRUCTURE / "{book}", "passages", "passage_links", "mesoscopic"),
    log:
        LOGS / "link_passages/{book}.log",
    group:
        "structure"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(500, 60),
        runtime=by_size(5, 0.1),
    script:
        "../scripts/link_passages.py"


rule draw_book_structure:
    """A book's degrees and its mesoscopic network."""
    input:
        **tables_in(STRUCTURE / "{book}", "degrees", "degree_laws", "clustering"),
        **tables_in(STRUCTURE / "{book}", "passages", "passage_links"),
        reading=rules.tokenize_book.output.reading,
    output:
        folder=figures_in(STRUCTURE / "{book}/figures"),
    log:
        LOGS / "draw_book_structure/{book}.log",
    wildcard_constraints:
        book="[^/+]+",
    group:
        "structure"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(600, 0),
        runtime=by_size(5, 0),
        core_seconds=3,
    params:
        book=lambda wildcards: ROWS[wildcards.book],
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_book_structure.py"


rule compare_structures:
    """All books side by side, and what punctuation and translation change."""
    input:
        **{name: for_books(STRUCTURE / f"{{book}}/{name}.tsv") for name in JOINED},
        study=rules.tabulate_inputs.output.study,
    output:
        **tables_in(ALL_BOOKS, "books", *JOINED, "triad_correlations"),
        **tables_in(ALL_BOOKS, "punctuation_effects", "punctuation_summary", "translation_effects"),
        **tables_in(ALL_BOOKS, "growth_groups", "growth_effects", "growth_translations"),
    log:
        LOGS / "compare_structures.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/compare_structures.py"


rule report_structure:
    """The figures of all books, and what they show."""
    input:
        **rules.compare_structures.output,
        book_figures=for_books(rules.draw_book_structure.output.folder),
    output:
        **section_in(STRUCTURE, figures=ALL_BOOKS),
    log:
        LOGS / "report_structure.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=10,
    params:
        description=describe(STUDY),
        is_sample=STUDY.is_sample,
        settings={name: SETTINGS[name] for name in ("window", "remove_stopwords", "lemmatize")},
    script:
        "../scripts/report_structure.py"


rule structure:
    input:
        rules.report_structure.output,
        main_report_if_current,


rule write_graphml:
    """A book's networks with their nodes' measures, for other programs."""
    input:
        prepared=rules.prepare_tokens.output.prepared,
        nodes=rules.measure_structure.output.nodes,
    output:
        undirected=for_modes("structure/{book}/{mode}.graphml.gz"),
        directed=for_modes("structure/{book}/{mode}.directed.graphml.gz"),
    log:
        LOGS / "write_graphml/{book}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(700, 300 * WINDOW),
        runtime=by_size(5, 1 * WINDOW),
        core_seconds=by_size(2, 5 * WINDOW),
    params:
        window=WINDOW,
    script:
        "../scripts/write_graphml.py"


rule graphml:
    input:
        for_books(rules.write_graphml.output),
