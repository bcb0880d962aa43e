rule write_report:
    """The study on one page."""
    input:
        rules.tabulate_inputs.output,
        rules.tabulate_books.output,
        rules.tabulate_laws.output,
        rules.tabulate_checks.output,
        rules.average_groups.output,
        rules.fit_curves.output,
        rules.compare_groups.output,
        rules.compare_translations.output,
        rules.count_punctuation.output,
        rules.judge_claims.output,
        for_books(rules.draw_laws.output),
        drawn=[*rules.draw_curves.output, *rules.draw_networks.output],
        sections=sections_to_join,
    output:
        page=report(RESULTS / "report.html", caption="captions/report.rst", category="Report"),
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        description=describe(STUDY),
        settings={name: SETTINGS[name] for name in PAPER_SETTINGS},
        sheet=STUDY.sheet(),
        version=__version__,
        targets=TARGETS,
        checksums=lambda wildcards: {
            Path(path).name: TRACKER.checksums.of_users_file(path)
            for path in filter(None, (ENVIRONMENT, SETTINGS["user_dictionary"]))
        },
    script:
        "../scripts/write_report.py"


rule write_target_report:
    """A further target's results on a page of their own."""
    input:
        section=RESULTS / "{target}/section.json",
    output:
        page=report(
            RESULTS / "{target,[a-z]+}/report.html",
            caption="captions/target.rst",
            category="Report",
        ),
    log:
        LOGS / "write_target_report/{target}.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        description=describe(STUDY),
    script:
        "../scripts/write_target_report.py"
