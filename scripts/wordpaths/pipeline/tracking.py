"""Has Snakemake go by the results' own receipts.

Its own notes do not serve: they are in `.snakemake/`, are tied to paths, compare parameters as a
set, and count a file that they do not mention as up to date.
"""

import os
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from snakemake.io import ancient, expand, get_wildcard_names, strip_wildcard_constraints

from wordpaths.errors import InputError
from wordpaths.locations import environment_file, pins_digest, workflow_root
from wordpaths.pipeline.batching import batch_books
from wordpaths.pipeline.checksums import Checksums, code_digest
from wordpaths.pipeline.jobs import refuse_to_replace
from wordpaths.pipeline.ledger import Ledger, Recipe
from wordpaths.pipeline.protecting import books_read, format_1_files
from wordpaths.pipeline.receipts import (
    DRAWN,
    PROVENANCE,
    Job,
    Receipt,
    job_of,
    recorded_params,
    recorded_paths,
)
from wordpaths.pipeline.runs import plain_errors
from wordpaths.study.assembly import Study


class Tracker:
    """A job that is not done depends on `gate`, which is then made again, and so the job runs."""

    def __init__(self, workflow: Any, results: Path, study: Study, threads: int) -> None:
        self.workflow, self.results, self.study = workflow, results, study
        self.gate = results / PROVENANCE / "protected"
        self.rules: dict[str, Any] = {}
        self.done: set[Job] = set()
        self.threads, self.has_begun, self.has_planned = threads, False, False

    @cached_property
    def checksums(self) -> Checksums:
        return Checksums(self.results)

    @cached_property
    def ledger(self) -> Ledger:
        """As it was before this run."""
        return Ledger(self.results, self.checksums, self.recipe_of)

    def track(self, rule: Any) -> None:
        """Adds to a rule's parameters all else that shapes its output, and has it timed."""
        script = workflow_root() / "rules" / rule.script
        self.rules[script.stem] = rule
        rule.benchmark_modifier = rule.log_modifier
        rule.benchmark = str(rule.log[0]).removesuffix(".log") + ".tsv"
        rule.set_input(partial(self.gate_for, script.stem))
        params = dict(rule.params.items()) | {
            "rule": script.stem,
            "code": lambda wildcards: code_digest(script.resolve()),
            "environment": pins_digest(environment_file()),
            "results": str(self.results),
        }
        rule.params.clear()
        rule.set_params(**{name: as_function(value) for name, value in params.items()})

    def gate_for(self, rule: str, wildcards: Any) -> list[str]:
        # Only now is there a graph of jobs, and an executor. A cluster's job does as it is told.
        if not self.has_begun:
            self.has_begun = True
            if not self.workflow.local_exec:
                batch_books(self.workflow, self.rules.values(), len(self.study.books), self.threads)
            if self.workflow.is_main_process:
                self.has_planned = True
                with plain_errors():
                    self.plan()
        if job_of(rule, dict(wildcards.items())) not in self.done:
            return [str(self.gate)]
        # Still an input, or Snakemake would take the shorter list for a change.
        return [ancient(str(self.gate))] if self.gate.exists() else []

    def recipe_of(self, receipt: Receipt) -> Recipe | None:
        rule, wildcards = self.rules.get(receipt.params["rule"]), receipt.wildcards
        if rule is None or wildcards.keys() != rule.wildcard_names:
            return None
        if "book" in wildcards and wildcards["book"] not in self.study.books:
            return None
        inputs, outputs = rule.expand_input(wildcards)[0], rule.expand_output(wildcards)[0]
        params = rule.expand_params(wildcards, inputs, outputs, job=None)[0]
        paths = dict.fromkeys(recorded_paths(self.results, inputs))
        return Recipe(recorded_params(params.items()), list(paths))

    def plan(self) -> None:
        """Finds the jobs that are done."""
        self.refuse_to_replace_with_sample()
        ours = {*self.ledger.writers, *format_1_files(self.results)}
        others = (self.results / path for path in self.output_paths() if path not in ours)
        refuse_to_replace(list(filter(os.path.lexists, others)))
        self.done = {job for job, one in self.ledger.receipts.items() if self.ledger.is_done(one)}
        self.checksums.save()
        if not self.done or len(self.done) < len(self.ledger.receipts):
            self.workflow.dag.forcefiles.add(str(self.gate))

    def refuse_to_replace_with_sample(self) -> None:
        if self.study.is_sample and (books := books_read(self.results) - self.study.books.keys()):
            raise InputError(
                f"resources/books/ is empty, but {self.results}/ has the results of "
                f"{min(books)}, which the sample's would replace. Put the books back, or set "
                "`results` to another folder."
            )

    def output_paths(self) -> Iterator[str]:
        """Those that any target could write, apart from the workflow's own scratch files."""
        for rule in self.rules.values():
            for output in map(strip_wildcard_constraints, rule.output):
                if not output.endswith(DRAWN) and get_wildcard_names(output) <= {"book"}:
                    yield from recorded_paths(
                        self.results, expand(output, book=list(self.study.books))
                    )

    def sweep(self) -> list[str]:
        """Removes the files that a fresh run would not write, and names them."""
        # While the list of books has a fault, a book may only seem to be gone.
        if not self.has_planned or self.study.problems:
            return []
        leftovers = Ledger(self.results, self.checksums, self.recipe_of).leftovers()
        paths = [
            path for one in leftovers for path in one.outputs if (self.results / path).exists()
        ]
        for receipt in leftovers:
            receipt.remove(self.results)
        return paths


def as_function(param: Any) -> Callable[[Any], Any]:
    """Snakemake takes braces in a plain parameter for wildcards, and these hold users' text."""
    return param if callable(param) else lambda wildcards: param
