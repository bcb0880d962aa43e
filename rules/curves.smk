# From tokens to networks, and their L(N).


rule build_networks:
    """The whole-book network of each mode, and the text's walk over it."""
    input:
        tokens=rules.tokenize_book.output.tokens,
    output:
        graphs=for_modes("networks/{book}/{mode}.gt"),
        edges=for_modes("networks/{book}/{mode}.edges.tsv"),
        walks=for_modes("networks/{book}/{mode}.walk.npz"),
    log:
        LOGS / "build_networks/{book}.log",
    group:
        "read"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(500, 40),
        runtime=by_size(5, 0.1),
    script:
        "../scripts/build_networks.py"


rule measure_offsets:
    """Distance sums from one part of a book's offsets. They are kept for every stride."""
    input:
        # By content alone, since a copy's new dates must not cost hours.
        walks=ancient(rules.build_networks.output.walks),
    output:
        rows=RESULTS / "measurements/{book}/{engine}-{stride}{precision}/{part}-of-{parts}.npz",
    log:
        LOGS / "measure_offsets/{book}/{engine}-{stride}{precision}/{part}-of-{parts}.log",
    conda:
        ENVIRONMENT
    threads: lambda wildcards: split(wildcards).threads
    resources:
        mem_mb=by_size(700, 40),
        runtime=measuring_minutes,
        core_seconds=measuring_seconds,
    script:
        "../scripts/measure_offsets.py"


rule join_offsets:
    """L(N) over the offsets, once graph-tool has measured some of the networks alike."""
    input:
        tokens=rules.tokenize_book.output.tokens,
        walks=rules.build_networks.output.walks,
        parts=parts_of(rules.measure_offsets.output.rows),
    output:
        offsets=for_modes("offsets/{book}/{mode}.tsv.gz"),
        books=for_modes("offsets/{book}/{mode}.book.json"),
        curves=for_modes("curves/{book}/{mode}.tsv"),
        checks=RESULTS / "checks/{book}.tsv",
    log:
        LOGS / "join_offsets/{book}.log",
    group:
        "join"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=by_size(900, 60),
        runtime=measuring_minutes,
        core_seconds=by_size(2, 1),
    params:
        engine=SETTINGS["engine"],
        stride=SETTINGS["stride"],
        precision=SETTINGS["precision"],
    script:
        "../scripts/join_offsets.py"


rule curves:
    input:
        rules.tabulate_inputs.output,
        for_books(rules.join_offsets.output.curves),
