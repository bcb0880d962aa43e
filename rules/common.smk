# What the rules ask about the study. Snakemake's linter wants functions apart from rules.


def checksum_of(path):
    """A parameter that changes with a user's file."""
    return lambda wildcards: TRACKER.checksums.of_users_file(path)


def main_report_if_current(wildcards):
    """A further target joins the main report, but does not have the paper's results made."""
    return rules.write_report.output if TRACKER.ledger.is_ready("tables/claims.tsv") else []


def for_books(patterns):
    """Each book's files in turn."""
    return lambda wildcards: [path for book in BOOKS for path in expand(patterns, book=book)]


def for_modes(pattern):
    return [str(RESULTS / pattern.replace("{mode}", mode)) for mode in MODES]


def tables(*names):
    paths = tables_in(RESULTS / "tables", *names)
    return {name: report(path, "captions/table.rst", "Tables") for name, path in paths.items()}


def tables_in(folder, *names):
    return {name: folder / f"{name}.tsv" for name in names}


def figures_in(folder):
    return directory(folder / DRAWN_FOLDER)


def section_in(folder, figures=None):
    """What a further target's last rule writes."""
    return {
        "figures": figures_in((figures or folder) / "figures"),
        "section": folder / "section.json",
        "page": report(folder / "report.html", "captions/target.rst", "Report"),
    }


def by_size(base, per_megabyte):
    """A resource that grows with the book, and doubles with each retry."""
    return lambda wildcards, attempt: workload.request(
        workload.megabytes(BOOKS[wildcards.book]), base, per_megabyte, attempt
    )


def by_total_size(base, per_megabyte):
    """The same for a job on all books."""
    total = sum(map(workload.megabytes, BOOKS.values()))
    return lambda wildcards, attempt: workload.request(total, base, per_megabyte, attempt)


def measuring_minutes(wildcards, threads, attempt):
    book = BOOKS[wildcards.book]
    return workload.measuring_minutes(book, SETTINGS["engine"], threads, attempt)


def reading_options(wildcards):
    details = BOOKS[wildcards.book].details
    own = {name: details.get(name) for name in ("encoding", "language")}
    own["part"] = BOOKS[wildcards.book].part
    return {name: SETTINGS[name] for name in READING_SETTINGS} | own


def split(wildcards):
    if SETTINGS["precision"]:  # each round of offsets depends on all of the last
        return workload.Split(1, spare_threads(wildcards))
    return workload.split(BOOKS[wildcards.book], SETTINGS["stride"], SETTINGS["threads"])


def spare_threads(wildcards):
    return workload.spare_threads(BOOKS[wildcards.book], SETTINGS["threads"], workflow.cores)


def parts_of(pattern):
    def paths(wildcards):
        parts = split(wildcards).parts
        method = {name: SETTINGS[name] for name in ("engine", "stride")}
        method["precision"] = f"-within-{SETTINGS['precision']}" if SETTINGS["precision"] else ""
        return expand(pattern, book=wildcards.book, **method, part=range(parts), parts=parts)

    return paths


def measuring_seconds(wildcards):
    parts = split(wildcards).parts
    return workload.measuring_seconds(BOOKS[wildcards.book], SETTINGS["stride"], parts)


def figure_folder(name):
    folder = figures_in(RESULTS / "figures" / name)
    return report(folder, f"captions/{name}.rst", name.capitalize(), patterns=["../{figure}.png"])


def sections_to_join(wildcards):
    """Of the further targets that this run is asked for, and of those that are ready."""
    asked = workflow.dag_settings.targets
    return [
        RESULTS / target / "section.json"
        for target in TARGETS
        if getattr(rules, target).rule.name in asked
        or TRACKER.ledger.is_ready(f"{target}/section.json")
    ]
