"""After any steps, a successful run leaves what a fresh run would, and every file of the user's.

A few steps come between two runs, so that the suite has time for every kind. For a longer trial:
WORDPATHS_TEST_SEED=1 WORDPATHS_TEST_RUNS=20 WORDPATHS_TEST_TARGET=all pytest THIS_FILE
"""

import os
import random
import shutil
import signal
import subprocess
import time
from itertools import batched, count, islice
from pathlib import Path

from running import SAMPLE, command, snakemake, study_files

SEED = int(os.environ.get("WORDPATHS_TEST_SEED", 0))
RUNS = int(os.environ.get("WORDPATHS_TEST_RUNS", 2))
TARGET = os.environ.get("WORDPATHS_TEST_TARGET", "tabulate_books")
STEPS_PER_RUN = 6
TEXTS = sorted(SAMPLE.glob("english/*"))
SETTINGS = {"stride": ["100", "300", "700"], "marks": ['["."]', '[","]', '[".", ","]']}


class History:
    def __init__(self, folder, random):
        self.study, self.random, self.numbers = folder / "study", random, count()
        self.results, self.settings, self.own_files = "results", {}, {}
        (self.study / "config").mkdir(parents=True)
        self.add_book()

    def books(self):
        return sorted(self.study.glob("resources/books/*/*"))

    def new_path(self):
        path = self.study / f"resources/books/{self.random.choice('XY')}/b{next(self.numbers)}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def write_book(self, path):
        lines = self.random.choice(TEXTS).read_text().splitlines(keepends=True)
        path.write_text("".join(lines[self.random.randrange(60) :]))

    def forget_sheet(self):
        (self.study / "config/books.tsv").unlink(missing_ok=True)

    def arguments(self):
        settings = self.settings | {"results": self.results}
        return [TARGET, "--config", *(f"{name}={value}" for name, value in settings.items())]

    def add_book(self):
        self.write_book(self.new_path())

    def remove_book(self):
        if len(self.books()) == 1:
            self.add_book()
        self.books()[0].unlink()
        self.forget_sheet()

    def rename_book(self):
        self.random.choice(self.books()).rename(self.new_path())
        self.forget_sheet()

    def regroup_book(self):
        book = self.random.choice(self.books())
        (group := book.parents[1] / f"G{next(self.numbers)}").mkdir()
        book.move_into(group)

    def replace_book_by_an_older_file(self):
        self.write_book(book := self.random.choice(self.books()))
        os.utime(book, (1e9, 1e9))

    def change_setting(self):
        name = self.random.choice(list(SETTINGS))
        others = [value for value in SETTINGS[name] if value != self.settings.get(name)]
        self.settings[name] = self.random.choice(others)

    def change_sheet(self):
        rows = (f"{book.stem}\tAuthor {next(self.numbers)}\n" for book in self.books())
        (self.study / "config/books.tsv").write_text("book\tauthor\n" + "".join(rows))

    def move_study(self):
        self.study = self.study.rename(self.study.with_name(f"study {next(self.numbers)}"))

    def rename_results(self):
        old, self.results = self.study / self.results, f"00{next(self.numbers)}"
        old.rename(self.study / self.results)

    def delete_snakemakes_folder(self):
        shutil.rmtree(self.study / ".snakemake", ignore_errors=True)

    def save_own_file(self):
        folder = self.random.choice(["figures/curves", "tables", "tokens", "."])
        name = Path(folder, f"mine-{next(self.numbers)}.txt")
        (path := self.study / self.results / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.own_files.setdefault(name, b"my own"))

    def kill_a_run(self):
        """With other settings, which the next run goes back on half the time."""
        before = dict(self.settings)
        self.change_setting()
        arguments = command(self.study, *self.arguments())
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(arguments, start_new_session=True, **quiet) as run:
            time.sleep(self.random.uniform(2, 8))
            os.killpg(run.pid, signal.SIGKILL)
        self.settings = self.random.choice([before, self.settings])

    def steps(self):
        """Every kind once before any twice."""
        kinds = [
            *(self.add_book, self.remove_book, self.rename_book, self.regroup_book),
            *(self.replace_book_by_an_older_file, self.change_setting, self.change_sheet),
            *(self.move_study, self.rename_results, self.delete_snakemakes_folder),
            *(self.save_own_file, self.kill_a_run),
        ]
        while True:
            yield from self.random.sample(kinds, len(kinds))

    def fresh_results(self):
        fresh = self.study.with_name(f"fresh {next(self.numbers)}")
        for folder in ("config", "resources"):
            shutil.copytree(self.study / folder, fresh / folder)
        snakemake(fresh, *self.arguments())
        return fresh / self.results


def test_results_do_not_depend_on_a_studys_history(tmp_path):
    history = History(tmp_path, random.Random(SEED))
    snakemake(history.study, *history.arguments())
    for steps in islice(batched(history.steps(), STEPS_PER_RUN, strict=True), RUNS):
        for step in steps:
            print(step.__name__)
            step()
        snakemake(history.study, *history.arguments())
        results = history.study / history.results
        assert study_files(results) == study_files(history.fresh_results()) | history.own_files
        measured = {path.parts[-3] for path in results.glob("measurements/*/*/*")}
        assert measured == {book.stem for book in history.books()}
        assert not (results / "kept").exists()
