# Which jobs are done is decided from the receipts in the results. This comes after all rules.

for defined in workflow.rules:
    if defined.script and defined.output and defined.basedir == workflow.current_basedir:
        TRACKER.track(defined)

fork_scripts(workflow, {SCRIPTS / f"{name}.py" for name in (*TRACKER.rules, "protect_results")})


rule protect_results:
    """Runs before any other job, and moves to kept/ what they must not replace."""
    output:
        touch(TRACKER.gate),
    log:
        LOGS / "protect_results.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        core_seconds=0,
    params:
        results=lambda wildcards: str(RESULTS),
    script:
        "../scripts/protect_results.py"
