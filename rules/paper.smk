# The default target: the paper's tables and figures, and the report.

DRAWINGS = STUDY.drawings(SETTINGS["drawn_books"])
DRAWN = sorted({book for books in DRAWINGS.values() for book in books})
PARTS = [book.id for book in BOOKS.values() if book.part]
GROWTH = [RESULTS / "structure/{book}/growth.tsv"] * need_growth(SETTINGS["questions"])
OF_INTERVALS = ("weibull", "hazards", "fluctuations")


rule measure_laws:
    """A book's degree exponent, hubs, Zipf's and Heaps' laws, and laws of punctuation."""
    input:
        walks=rules.build_networks.output.walks,
        intervals=rules.tokenize_book.output.intervals,
    output:
        **tables_in(RESULTS / "laws/{book}", "fits", "hubs", "points", *OF_INTERVALS),
    log:
        LOGS / "measure_laws/{book}.log",
    group:
        "read"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(400, 20),
        runtime=by_size(2, 0.02),
    script:
        "../scripts/measure_laws.py"


rule lay_out_network:
    """Positions for drawing a book's network of words and marks."""
    input:
        walk=RESULTS / "networks/{book}/tokens.walk.npz",
    output:
        layouts=RESULTS / "networks/{book}/layouts.json",
    log:
        LOGS / "lay_out_network/{book}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(600, 60),
        runtime=by_size(10, 1),
        core_seconds=by_size(3, 6),
    script:
        "../scripts/lay_out_network.py"


rule tabulate_books:
    """What was measured in each book, in one table of each kind."""
    input:
        **{name: for_books(RESULTS / f"laws/{{book}}/{name}.tsv") for name in OF_INTERVALS},
        study=rules.tabulate_inputs.output.study,
        readings=for_books(rules.tokenize_book.output.reading),
        networks=for_books(rules.join_offsets.output.books),
        curves=for_books(rules.join_offsets.output.curves),
        checks=for_books(rules.join_offsets.output.checks),
        laws=for_books(rules.measure_laws.output.fits),
        hubs=for_books(rules.measure_laws.output.hubs),
        growth=for_books(GROWTH),
    output:
        **tables("books", "curves", "checks", "laws", "hubs", "punctuation", "punctuation_ratios"),
        **tables("measures", *OF_INTERVALS, "interval_means", "effect_explained"),
    log:
        LOGS / "tabulate_books.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/tabulate_books.py"


rule analyse_curves:
    """Groups, fits, translations, comparisons at equal size, and the paper's claims."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
        laws=rules.tabulate_books.output.laws,
        punctuation=rules.tabulate_books.output.punctuation,
    output:
        **tables("groups", "fits", "fitted_curves", "translations", "fitted_translations"),
        **tables("intervals", "comparisons", "claims", "extrapolation"),
    log:
        LOGS / "analyse_curves.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        core_seconds=2 + len(BOOKS) // 3,
    script:
        "../scripts/analyse_curves.py"


rule check_questions:
    """Needs no book, so that a slip shows before hours of work."""
    input:
        books=rules.check_study.output.books,
    output:
        questions=RESULTS / "questions.json",
    log:
        LOGS / "check_questions.log",
    priority: 1
    localrule: True
    conda:
        ENVIRONMENT
    params:
        questions=SETTINGS["questions"],
    script:
        "../scripts/check_questions.py"


rule answer_questions:
    """The user's questions, the headline comparisons, and the parts of each split book."""
    input:
        books=rules.tabulate_books.output.books,
        measures=rules.tabulate_books.output.measures,
        questions=rules.check_questions.output.questions,
        offsets=[
            path for book in PARTS for path in expand(rules.join_offsets.output.offsets, book=book)
        ],
    output:
        **tables("questions", "findings", "parts"),
    log:
        LOGS / "answer_questions.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        parts=PARTS,
    script:
        "../scripts/answer_questions.py"


rule draw_curves:
    """The figures of groups, comparisons and translations."""
    input:
        **tables_in(RESULTS / "tables", *OF_INTERVALS),
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
        groups=rules.analyse_curves.output.groups,
        fits=rules.analyse_curves.output.fits,
        fitted_curves=rules.analyse_curves.output.fitted_curves,
        translations=rules.analyse_curves.output.translations,
        fitted_translations=rules.analyse_curves.output.fitted_translations,
        intervals=rules.analyse_curves.output.intervals,
        measures=rules.tabulate_books.output.measures,
        questions=rules.answer_questions.output.questions,
    output:
        folder=figure_folder("curves"),
    log:
        LOGS / "draw_curves.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        core_seconds=8 + len(BOOKS) // 3,
    params:
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_curves.py"


rule draw_laws:
    """A book's degrees, hubs and laws."""
    input:
        fits=rules.measure_laws.output.fits,
        hubs=rules.measure_laws.output.hubs,
        points=rules.measure_laws.output.points,
        reading=rules.tokenize_book.output.reading,
        curves=rules.join_offsets.output.curves,
    output:
        png=report(
            RESULTS / "figures/books/{book}.png", caption="captions/laws.rst", category="Books"
        ),
        pdf=RESULTS / "figures/books/{book}.pdf",
    log:
        LOGS / "draw_laws/{book}.log",
    group:
        "join"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(500, 0),
        runtime=by_size(2, 0),
        core_seconds=2,
    params:
        book=lambda wildcards: ROWS[wildcards.book],
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_laws.py"


rule draw_networks:
    """The networks of each translation pair, and of the books in `drawn_books`."""
    input:
        layouts=expand(rules.lay_out_network.output.layouts, book=DRAWN),
        fits=expand(rules.measure_laws.output.fits, book=DRAWN),
        points=expand(rules.measure_laws.output.points, book=DRAWN),
        readings=expand(rules.tokenize_book.output.reading, book=DRAWN),
    output:
        folder=figure_folder("networks"),
    log:
        LOGS / "draw_networks.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: max(1, min(SETTINGS["threads"], len(DRAWINGS)))
    resources:
        core_seconds=1 + 2 * len(DRAWN),
    params:
        books={book: ROWS[book] for book in DRAWN},
        sets=DRAWINGS,
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_networks.py"


rule write_report:
    """The study on one page."""
    input:
        **rules.tabulate_books.output,
        **rules.analyse_curves.output,
        **rules.answer_questions.output,
        inputs=rules.tabulate_inputs.output.inputs,
        left_out=rules.tabulate_inputs.output.left_out,
        book_figures=for_books(rules.draw_laws.output),
        folders=[*rules.draw_curves.output, *rules.draw_networks.output],
        sections=sections_to_join,
    output:
        page=report(RESULTS / "report.html", caption="captions/report.rst", category="Report"),
        latex=RESULTS / "submission/tables.tex",
        workbook=RESULTS / "submission/tables.xlsx",
        methods=RESULTS / "submission/methods.tex",
        references=RESULTS / "submission/references.bib",
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=3 + len(BOOKS) // 4,
    params:
        description=describe(STUDY),
        settings={name: SETTINGS[name] for name in PAPER_SETTINGS},
        sheet=STUDY.sheet(),
        version=__version__,
        targets=lambda wildcards: TARGETS,
        checksums=lambda wildcards: {
            Path(path).name: TRACKER.checksums.of_users_file(path)
            for path in filter(None, (ENVIRONMENT, SETTINGS["user_dictionary"]))
        },
    script:
        "../scripts/write_report.py"
