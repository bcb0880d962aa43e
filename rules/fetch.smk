rule fetch:
    """Downloads the catalogue. A book is never an output, because Snakemake deletes those."""
    log:
        LOGS / "fetch.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        collection=SETTINGS["collection"],
        # A function, or Snakemake would take braces in a name for wildcards.
        also_fetch=lambda wildcards: SETTINGS["also_fetch"],
    script:
        "../scripts/fetch.py"
