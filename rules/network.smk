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
