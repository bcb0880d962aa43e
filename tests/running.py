"""Runs the workflow as a user would."""

import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from wordpaths.io import tables
from wordpaths.io.records import read_record
from wordpaths.targets import authorship, experiments, paper, structure

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "resources/sample/books"


def copy_workflow(folder):
    """As it is shipped, whatever a user has since written into this checkout's configuration."""
    for name in ("config", "envs", "profiles", "resources/sample", "rules", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("Snakefile", "run"):
        shutil.copy(ROOT / name, folder)
    (folder / "config/config.yaml").write_text("")
    return folder


_scratch = tempfile.TemporaryDirectory()
WORKFLOW = copy_workflow(Path(_scratch.name))
# As from an activated environment, which does not know where the library is.
UNSET = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


def users_variables():
    return {name: value for name, value in os.environ.items() if name not in UNSET}


@dataclass
class Done:
    output: str

    @property
    def jobs(self):
        """How many jobs of each rule were planned."""
        table = re.search(r"^Job stats:\n.*\n.*\n((?:.*\n)*?)total", self.output, re.MULTILINE)
        counts = dict(line.split() for line in table[1].splitlines()) if table else {}
        return {
            rule: int(count)
            for rule, count in counts.items()
            if rule not in ("all", "protect_results")
        }


def command(study, *arguments, root=WORKFLOW):
    return ["snakemake", "-s", root / "Snakefile", "-d", study, "--cores", "2", *arguments]


def launched(study, *arguments, root=WORKFLOW):
    return [root / "run", "-d", study, *arguments]


def snakemake(study, *arguments, succeeds=True, root=WORKFLOW, command=command):
    done = subprocess.run(
        command(study, *arguments, root=root),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=users_variables(),
    )
    assert (done.returncode == 0) == succeeds, done.stdout
    return Done(done.stdout)


def add_book(study, name, sample):
    """Copies a sample story into the study, with its old date."""
    path = study / "resources/books" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(next(SAMPLE.rglob(f"sample-{sample}.txt")), path)
    return path


def result_bytes(results, *folders):
    paths = (path for folder in folders for path in (results / folder).rglob("*"))
    return {path.relative_to(results): path.read_bytes() for path in paths if path.is_file()}


def study_files(results):
    """All that a run writes, except what records its history."""
    paths = result_bytes(results, ".")
    # Measurements at other strides are kept on purpose.
    history = {"logs", "measurements", "measure_offsets", "kept"}
    return {path: data for path, data in paths.items() if history.isdisjoint(path.parts)}


def read_table(path):
    """Of any target."""
    targets = (paper, experiments, structure, authorship)
    return tables.read_table(path, {name for one in targets for name in one.TEXT_COLUMNS})


def read_section(folder):
    """A target's section of the report, once all that it links to is known to be there."""
    section = read_record(folder / "section.json")
    for one in (*section["figures"], *section["tables"]):
        assert (folder / one["link"]).is_file()
    return section


def examples_in(page, language):
    """The page's code blocks in this language."""
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
