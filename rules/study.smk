# Loads the settings and the list of books. Every job parses this, so it opens no book.

import sys
from pathlib import Path

SCRIPTS = Path(str(workflow.current_basedir)).resolve().parent / "scripts"
sys.path.insert(0, str(SCRIPTS))

from wordpaths import __version__
from wordpaths.locations import environment_file
from wordpaths.defaults import DEFAULTS
from wordpaths.pipeline.arguments import command_line_settings
from wordpaths.pipeline.receipts import DRAWN as DRAWN_FOLDER
from wordpaths.pipeline.runs import Run, plain_errors
from wordpaths.pipeline.tracking import Tracker
from wordpaths.pipeline.unchanged import Stamp
from wordpaths.pipeline.workers import fork_scripts
from wordpaths.study import workload
from wordpaths.study.assembly import assemble_study, describe
from wordpaths.study.measure_names import need_growth
from wordpaths.study.settings import PAPER_SETTINGS, READING_SETTINGS, load_settings
from wordpaths.text.marks import MODES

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
RUN = Run(workflow, RESULTS)
TRACKER = Tracker(workflow, RESULTS, STUDY, SETTINGS["threads"])
ROWS = {row["book"]: row for row in STUDY.rows()}
TARGETS = []  # each further target adds its name, and its section then joins the report

if workflow.is_main_process and "fetch" not in sys.argv:
    print(describe(STUDY), f"The report goes to {RESULTS / 'report.html'}.", file=sys.stderr)

USERS_FILES = [SETTINGS["user_dictionary"], SETTINGS["stopwords"]]
USERS_FILES += [book.path for book in BOOKS.values()]
STAMP = None
if workflow.is_main_process and not (IS_MODULE or STUDY.problems or "fetch" in sys.argv):
    STAMP = Stamp(RESULTS, [SETTINGS, STUDY], filter(None, USERS_FILES))
    if STAMP.holds():
        print("Nothing to be done: the results are up to date.", file=sys.stderr)
        sys.exit()


wildcard_constraints:
    book="[^/]+",
    engine="bitset|graph-tool",
    stride=r"\d+",
    precision=r"(-within-[^/]+)?",
    part=r"\d+",
    parts=r"\d+",
