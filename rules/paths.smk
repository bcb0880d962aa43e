rule measure_offsets:
    """Distance sums from one part of a book's offsets. They are kept for every stride."""
    input:
        # By content alone, since a copy's new dates must not cost hours.
        walks=ancient(rules.build_networks.output.walks),
    output:
        rows=RESULTS / "measurements/{book}/{engine}-{stride}/{part}-of-{parts}.npz",
    log:
        LOGS / "measure_offsets/{book}/{engine}-{stride}/{part}-of-{parts}.log",
    conda:
        ENVIRONMENT
    threads: lambda wildcards: split(wildcards).threads
    resources:
        mem_mb=by_size(700, 40),
        runtime=measuring_minutes,
    script:
        "../scripts/measure_offsets.py"


rule join_offsets:
    """Puts the parts together, and measures the whole-book network."""
    input:
        walks=rules.build_networks.output.walks,
        parts=parts_of(rules.measure_offsets.output.rows),
    output:
        offsets=for_modes("offsets/{book}/{mode}.tsv.gz"),
        books=for_modes("offsets/{book}/{mode}.book.json"),
    log:
        LOGS / "join_offsets/{book}.log",
    group:
        "finish"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(700, 40),
        runtime=measuring_minutes,
    params:
        engine=SETTINGS["engine"],
    script:
        "../scripts/join_offsets.py"


rule check_engine:
    """Has graph-tool measure some of the networks again, and fails on a difference."""
    input:
        tokens=rules.tokenize_book.output.tokens,
        offsets=rules.join_offsets.output.offsets,
        books=rules.join_offsets.output.books,
    output:
        checks=RESULTS / "checks/{book}.tsv",
    log:
        LOGS / "check_engine/{book}.log",
    group:
        "finish"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(600, 40),
        runtime=by_size(5, 0.2),
    script:
        "../scripts/check_engine.py"


rule average_offsets:
    """L(N) over the offsets, once they have passed the check."""
    input:
        offsets=rules.join_offsets.output.offsets,
        checks=rules.check_engine.output.checks,
    output:
        curves=for_modes("curves/{book}/{mode}.tsv"),
    log:
        LOGS / "average_offsets/{book}.log",
    group:
        "finish"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(400, 20),
        runtime=by_size(5, 0.02),
    script:
        "../scripts/average_offsets.py"
