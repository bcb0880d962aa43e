rule draw_curves:
    """The figures of groups, comparisons and translations."""
    input:
        books=rules.tabulate_books.output.books,
        curves=rules.tabulate_books.output.curves,
        groups=rules.average_groups.output.groups,
        fits=rules.fit_curves.output.fits,
        fitted_curves=rules.fit_curves.output.fitted,
        translations=rules.compare_translations.output.translations,
        fitted_translations=rules.compare_translations.output.fitted,
        intervals=rules.compare_groups.output.intervals,
    output:
        folder=figure_folder("curves"),
    log:
        LOGS / "draw_curves.log",
    localrule: True
    conda:
        ENVIRONMENT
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
    output:
        png=report(
            RESULTS / "figures/books/{book}.png", caption="captions/laws.rst", category="Books"
        ),
        pdf=RESULTS / "figures/books/{book}.pdf",
    log:
        LOGS / "draw_laws/{book}.log",
    group:
        "read"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(500, 0),
        runtime=by_size(2, 0),
    params:
        title=lambda wildcards: TITLES[wildcards.book],
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_laws.py"


rule draw_networks:
    """The networks of each translation pair, and of the books in `drawn_books`."""
    input:
        layouts=expand(rules.lay_out_network.output.layouts, book=DRAWN),
        fits=expand(rules.measure_laws.output.fits, book=DRAWN),
        points=expand(rules.measure_laws.output.points, book=DRAWN),
    output:
        folder=figure_folder("networks"),
    log:
        LOGS / "draw_networks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        books=DRAWN,
        sets={name: {book: TITLES[book] for book in books} for name, books in DRAWINGS.items()},
        is_sample=STUDY.is_sample,
    script:
        "../scripts/draw_networks.py"
