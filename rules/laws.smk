rule measure_laws:
    """A book's degree exponent, hubs, and Zipf's and Heaps' laws."""
    input:
        walks=rules.build_networks.output.walks,
    output:
        fits=RESULTS / "laws/{book}/fits.tsv",
        hubs=RESULTS / "laws/{book}/hubs.tsv",
        points=RESULTS / "laws/{book}/points.tsv",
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


rule tabulate_laws:
    """All books' laws and hubs."""
    input:
        study=rules.check_study.output.study,
        fits=for_books(rules.measure_laws.output.fits),
        hubs=for_books(rules.measure_laws.output.hubs),
    output:
        laws=table("laws"),
        hubs=table("hubs"),
    log:
        LOGS / "tabulate_laws.log",
    localrule: True
    conda:
        ENVIRONMENT
    script:
        "../scripts/tabulate_laws.py"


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
    script:
        "../scripts/lay_out_network.py"
