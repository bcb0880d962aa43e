"""The start and the end of a run of the workflow."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from snakemake.logging import logger

from wordpaths.errors import InputError
from wordpaths.pipeline.progress import PROBLEMS, PlannedJob, logged_lines
from wordpaths.pipeline.protecting import FORMAT_FILE


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        sys.exit(f"ERROR: {error}")


class Run:
    def __init__(self, workflow: Any, results: Path) -> None:
        self.workflow, self.results = workflow, results
        self.lock = FileLock(results / "logs/run.lock", blocking=False)
        self.plan: dict[int, PlannedJob] = {}

    def start(self, reading_rule: Any) -> None:
        """Takes the results for this run. Unlike Snakemake's lock, this ends with the process."""
        try:
            self.lock.acquire()
        except Timeout:
            sys.exit(f"ERROR: another run is writing to {self.results}/. Wait for it to end.")
        rules = list(self.workflow.rules)
        for job in sorted(self.workflow.dag.needrun_jobs(), key=lambda job: rules.index(job.rule)):
            if job.log:
                stage, log = Path(job.rule.snakefile).stem, Path(job.log[0])
                self.plan[job.jobid] = PlannedJob(stage, job.resources.get("core_seconds", 1), log)
        # So that only this run's lines are read. An earlier format's logs go to kept/ instead.
        if (self.results / FORMAT_FILE).exists():
            for planned in self.plan.values():
                planned.log.unlink(missing_ok=True)
        if not self.workflow.local_exec:
            from wordpaths.pipeline.dictionaries import install_for  # slow to import

            with plain_errors():
                install_for(self.workflow.dag.needrun_jobs(), reading_rule)
        logger.info(f"Jobs to run: {len(self.plan):,}.", extra={"plan": self.plan})
        self.adjust_scheduler()

    def adjust_scheduler(self) -> None:
        scheduler = self.workflow.scheduler
        if self.workflow.local_exec:
            # The limiter leaves a timer running for every job, and soon takes a core.
            scheduler.job_rate_limiter = None
        elif getattr(self.workflow.executor_settings, "no_account", False):
            # Slurm's executor accepts --slurm-no-account, and then guesses an account all the
            # same. It has no public way to stop that.
            scheduler._executor._fallback_account_arg = ""

    def finish(self, removed: Iterable[str]) -> None:
        """`removed` are the outdated files that this run did not make again."""
        lines = self.logged(PROBLEMS)
        if pages := [str(self.results / path) for path in removed if path.endswith("report.html")]:
            lines.append(
                f"Removed {', '.join(sorted(pages))} and what else was made from other books, "
                "settings or code. Its target makes it again."
            )
        lines += [line.removeprefix("RESULT: ") for line in self.logged(("RESULT: ",))]
        outputs = (Path(path) for job in self.workflow.dag.finished_jobs for path in job.output)
        written = (path for path in outputs if path.name == "report.html")
        page = min(written, key=lambda path: (len(path.parts), path), default=None)
        where = f"The report is {page.absolute()}" if page else f"See {self.results.absolute()}"
        self.end([*lines, f"Finished. {where}"])

    def fail(self) -> None:
        advice = "Finished work is kept, but summaries may be old. Fix the above and run again."
        self.end([*self.logged(PROBLEMS), advice])

    def logged(self, starts: tuple[str, ...]) -> list[str]:
        logs = sorted(job.log for job in self.plan.values())
        lines = (line for start in starts for log in logs for line in logged_lines(log, start))
        return list(dict.fromkeys(lines))

    def end(self, lines: list[str]) -> None:
        # As a warning, so that --quiet shows it too.
        logger.warning("\n".join(lines), extra={"ending": lines})
