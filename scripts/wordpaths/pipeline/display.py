"""What a run shows in place of Snakemake's own output: progress, problems and results."""

import logging
import time
from threading import Event, Lock, Thread
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn
from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from wordpaths.pipeline.progress import PROBLEMS, RunProgress, logged_lines, time_left

SECONDS_BETWEEN_REDRAWS, SECONDS_BETWEEN_LINES = 0.5, 30
STYLES = {"WARNING": "yellow", "ERROR": "red"}
# Snakemake's accounts of a job that failed, which the job's own log tells better.
RETOLD = ("RuleException", "SpawnedJobError", "Exiting because", "At least one job did not")


class Display(LogHandlerBase):
    writes_to_stream, writes_to_file, needs_rulegraph = True, False, False
    has_filter, has_formatter = True, False

    def __post_init__(self) -> None:
        self.console = Console(stderr=True, markup=False, emoji=False, highlight=False)
        self.bars = Progress(
            "{task.description}",
            BarColumn(),
            TaskProgressColumn(),
            "{task.fields[left]}",
            console=self.console,
            auto_refresh=False,
        )
        self.tasks: dict[str, TaskID] = {}
        self.progress: RunProgress | None = None
        self.held: list[str] = []  # shown if no jobs follow, as after --list-rules
        self.said: set[str] = set()
        self.ended, self.drawing, self.started = Event(), Lock(), 0.0

    def emit(self, record: logging.LogRecord) -> None:
        fields = vars(record)
        if "plan" in fields:
            self.start(RunProgress(fields["plan"]))
        elif "ending" in fields:
            self.stop()
            self.say(*fields["ending"])
        elif self.progress and self.follow(self.progress, fields):
            pass
        elif record.levelno >= logging.WARNING:
            if not any(words in record.getMessage() for words in RETOLD):
                self.say(self.format(record))
        elif record.getMessage().startswith("Nothing to be done"):
            self.held = ["Nothing to be done: the results are up to date."]
        elif not self.progress and fields.get("event") != LogEvent.WORKFLOW_STARTED:
            self.held.append(self.format(record))

    def follow(self, progress: RunProgress, fields: dict[str, Any]) -> bool:
        """Notes an event of a job's, and says whether this was one."""
        event, number = fields.get("event"), fields.get("jobid", fields.get("job_id"))
        if number not in progress.plan:
            return event == LogEvent.GROUP_ERROR  # each of its jobs has an event too
        if event == LogEvent.JOB_INFO:
            progress.running.add(number)
            return True
        progress.running.discard(number)
        log = progress.plan[number].log
        self.say(*logged_lines(log, PROBLEMS))
        if event == LogEvent.JOB_FINISHED:
            progress.finished.add(number)
        elif not (logged_lines(log, "ERROR: ") or fields.get("indent")):
            self.say(
                f"ERROR: a job stopped with no message in {log}, as when it is killed or runs "
                f"out of memory or time. {fields.get('rule_msg') or ''}".strip()
            )
        return True

    def say(self, *lines: str) -> None:
        """Each only once in a run."""
        for line in lines:
            if line not in self.said:
                self.said.add(line)
                self.console.print(line, style=STYLES.get(line.split(":")[0]), soft_wrap=True)

    def start(self, progress: RunProgress) -> None:
        self.progress, self.held, self.started = progress, [], time.monotonic()
        if self.console.is_interactive:
            for stage in sorted(progress.shares(), key=lambda stage: not stage):
                self.tasks[stage] = self.bars.add_task(stage or "in all", total=1, left="")
            self.bars.start()
        Thread(target=self.keep_showing, daemon=True).start()

    def keep_showing(self) -> None:
        while not self.ended.wait(SECONDS_BETWEEN_REDRAWS if self.tasks else SECONDS_BETWEEN_LINES):
            with self.drawing:
                self.show()

    def show(self) -> None:
        shares = self.progress.shares() if self.progress else {}
        seconds = time.monotonic() - self.started
        left = "" if self.ended.is_set() else time_left(shares.get("", 0), seconds)
        for stage, task in self.tasks.items():
            self.bars.update(task, completed=shares[stage], left="" if stage else left)
        if self.tasks:
            self.bars.refresh()
        elif shares and not self.ended.is_set():
            stages = ", ".join(f"{stage} {share:.0%}" for stage, share in shares.items() if stage)
            self.say(", ".join(filter(None, [f"{shares['']:.0%} done ({stages})", left])))

    def stop(self) -> None:
        self.ended.set()
        with self.drawing:
            if self.bars.live.is_started:
                self.show()
                self.bars.stop()

    def close(self) -> None:
        self.stop()
        for line in self.held:
            self.console.print(line, soft_wrap=True)
        self.held = []
        super().close()
