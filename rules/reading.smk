# From files to tokens, and the one table of the study's books.


rule check_study:
    """Stops the summaries, but not the work on the books, if the list of books has a fault."""
    output:
        books=RESULTS / "study.json",
        readme=RESULTS / "README.txt",
    log:
        LOGS / "check_study.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        books=STUDY.rows(),
        problems=STUDY.problems,
        description=describe(STUDY),
    script:
        "../scripts/check_study.py"


rule tokenize_book:
    """Reads a book into paragraphs and tokens."""
    output:
        tokens=RESULTS / "tokens/{book}.txt",
        paragraphs=RESULTS / "paragraphs/{book}.tsv.gz",
        intervals=RESULTS / "intervals/{book}.tsv.gz",
        left_out=RESULTS / "left_out/{book}.tsv",
        reading=RESULTS / "readings/{book}.json",
    log:
        LOGS / "tokenize_book/{book}.log",
    group:
        "read"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(600, 40),
        runtime=by_size(5, 0.3),
        core_seconds=by_size(1, 2),
    params:
        # Not an input, since Snakemake takes braces and angle brackets in those for patterns.
        path=lambda wildcards: str(BOOKS[wildcards.book].path),
        suffix=lambda wildcards: BOOKS[wildcards.book].path.suffix,
        book_digest=lambda wildcards: TRACKER.checksums.of_users_file(BOOKS[wildcards.book].path),
        options=reading_options,
        dictionary_digest=checksum_of(SETTINGS["user_dictionary"]),
    script:
        "../scripts/tokenize_book.py"


rule tabulate_inputs:
    """What is known of each book, and what was read from its file."""
    input:
        books=rules.check_study.output.books,
        readings=for_books(rules.tokenize_book.output.reading),
        left_out=for_books(rules.tokenize_book.output.left_out),
    output:
        **tables("study", "inputs", "left_out"),
    log:
        LOGS / "tabulate_inputs.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        group_by=STUDY.group_by,
        segmenter=SETTINGS["segmenter"],
        user_dictionary=bool(SETTINGS["user_dictionary"]),
    script:
        "../scripts/tabulate_inputs.py"


rule tokens:
    input:
        rules.tabulate_inputs.output,
        for_books(rules.tokenize_book.output.tokens),
