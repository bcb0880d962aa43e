# The study, and what the rules ask about it. Every job parses this, so it opens no book.

import sys
from pathlib import Path

SCRIPTS = Path(str(workflow.current_basedir)).resolve().parent / "scripts"
sys.path.insert(0, str(SCRIPTS))

from wordpaths import __version__
from wordpaths.locations import environment_file
from wordpaths.network.modes import MODES
from wordpaths.pipeline.overrides import command_line_settings
from wordpaths.pipeline.receipts import DRAWN as DRAWN_FOLDER
from wordpaths.pipeline.runs import Run, plain_errors
from wordpaths.pipeline.scheduling import adjust_scheduler
from wordpaths.pipeline.tracking import TARGETS, Tracker
from wordpaths.study import workload
from wordpaths.study.assembly import assemble_study
from wordpaths.study.book import display_title
from wordpaths.study.description import describe
from wordpaths.study.settings import PAPER_SETTINGS, READING_SETTINGS, load_settings

with plain_errors():
    IS_MODULE = not workflow.modifier.is_main_snakefile()
    TYPED = {} if IS_MODULE else command_line_settings(workflow.config_settings)
    SETTINGS = load_settings(config | TYPED)
    STUDY = assemble_study(SETTINGS["group_by"])
    for setting in ("drawn_books", "experiment_books"):
        SETTINGS[setting] = STUDY.chosen(setting, SETTINGS[setting])

BOOKS = STUDY.books
RESULTS = Path(SETTINGS["results"])
LOGS = RESULTS / "logs"
ENVIRONMENT = str(environment_file())
RUN = Run(RESULTS)
TRACKER = Tracker(workflow, RESULTS, STUDY)
TITLES = {row["book"]: display_title(row) for row in STUDY.rows()}
DRAWINGS = STUDY.drawings(SETTINGS["drawn_books"])
DRAWN = sorted({book for books in DRAWINGS.values() for book in books})

if workflow.is_main_process and "fetch" not in sys.argv:
    print(describe(STUDY), f"The report goes to {RESULTS / 'report.html'}.", file=sys.stderr)


wildcard_constraints:
    book="[^/]+",
    engine="bitset|graph-tool",
    stride=r"\d+",
    part=r"\d+",
    parts=r"\d+",


def checksum_of(path):
    """A parameter that changes with a user's file."""
    return lambda wildcards: TRACKER.checksums.of_users_file(path)


def sections_to_join(wildcards):
    """Of the further targets that this run is asked for, and of those that are ready."""
    asked = workflow.dag_settings.targets
    return [
        RESULTS / target / "section.json"
        for target in TARGETS
        if getattr(rules, target).rule.name in asked
        or TRACKER.ledger.is_ready(f"{target}/section.json")
    ]


def main_report_if_current(wildcards):
    """A further target joins the main report, but does not have the paper's results made."""
    return rules.write_report.output if TRACKER.ledger.is_ready("tables/claims.tsv") else []


def for_books(patterns):
    """Each book's files in turn."""
    return lambda wildcards: [path for book in BOOKS for path in expand(patterns, book=book)]


def for_modes(pattern):
    return [str(RESULTS / pattern.replace("{mode}", mode)) for mode in MODES]


def table(name):
    return report(RESULTS / f"tables/{name}.tsv", caption="captions/table.rst", category="Tables")


def tables_in(folder, *names):
    return {name: folder / f"{name}.tsv" for name in names}


def figures_in(folder):
    return directory(folder / DRAWN_FOLDER)


def figure_folder(name):
    folder = figures_in(RESULTS / "figures" / name)
    return report(folder, f"captions/{name}.rst", name.capitalize(), patterns=["../{figure}.png"])


def reading_options(wildcards):
    details = BOOKS[wildcards.book].details
    own = {name: details.get(name) for name in ("encoding", "language")}
    return {name: SETTINGS[name] for name in READING_SETTINGS} | own


def split(wildcards):
    return workload.split(BOOKS[wildcards.book], SETTINGS["stride"], SETTINGS["threads"])


def parts_of(pattern):
    def paths(wildcards):
        parts = split(wildcards).parts
        method = {name: SETTINGS[name] for name in ("engine", "stride")}
        return expand(pattern, book=wildcards.book, **method, part=range(parts), parts=parts)

    return paths


def by_size(base, per_megabyte):
    """A resource that grows with the book, and doubles with each retry."""
    return lambda wildcards, attempt: workload.request(
        BOOKS[wildcards.book], base, per_megabyte, attempt
    )


def by_input_size(base, per_megabyte):
    """The same for a job on many books, by the size of all its input."""
    return lambda wildcards, input, attempt: workload.on_attempt(
        int(base + per_megabyte * input.size_mb), attempt
    )


def measuring_minutes(wildcards, threads, attempt):
    book = BOOKS[wildcards.book]
    return workload.measuring_minutes(book, SETTINGS["engine"], threads, attempt)
