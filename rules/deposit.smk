# The target `deposit`: the results, packed for a data repository.


rule pack_deposit:
    """An RO-Crate of the tables, figures, settings and pins, from which no book can be rebuilt."""
    input:
        files=[
            rules.tabulate_inputs.output.study,
            rules.tabulate_inputs.output.inputs,
            *rules.tabulate_books.output,
            *rules.analyse_curves.output,
            *rules.answer_questions.output,
            *rules.write_report.output[1:],
        ],
        offsets=for_books(rules.join_offsets.output.offsets),
        book_figures=for_books(rules.draw_laws.output.pdf),
        folders=[*rules.draw_curves.output, *rules.draw_networks.output],
        sections=sections_to_join,
    output:
        crate=RESULTS / "deposit.zip",
    log:
        LOGS / "pack_deposit.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        description=describe(STUDY),
        settings={name: value for name, value in SETTINGS.items() if name != "results"},
        sheet=STUDY.sheet(),
    script:
        "../scripts/pack_deposit.py"


rule deposit:
    input:
        rules.pack_deposit.output,
