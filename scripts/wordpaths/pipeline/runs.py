"""The start and the end of a run of the workflow."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wordpaths.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        sys.exit(f"ERROR: {error}")


class Run:
    def __init__(self, results: Path) -> None:
        self.results, self.logs = results, results / "logs"
        self.lock = FileLock(self.logs / "run.lock", blocking=False)
        self.started = 0.0

    def start(self) -> None:
        """Takes the results for this run. Unlike Snakemake's lock, this ends with the process."""
        try:
            self.lock.acquire()
        except Timeout:
            sys.exit(f"ERROR: another run is writing to {self.results}/. Wait for it to end.")
        (stamp := self.logs / "run.started").touch()
        self.started = stamp.stat().st_mtime  # the file system's clock, as the logs have it

    def finish(self, removed: Iterable[str] = ()) -> None:
        """`removed` are the outdated files that this run did not make again."""
        if pages := sorted(path for path in removed if path.endswith("report.html")):
            print(
                f"Removed {', '.join(str(self.results / page) for page in pages)} and what else "
                "was made from other books, settings or code. Its target makes it again.",
                file=sys.stderr,
            )
        written = [*self.results.glob("*/report.html"), *self.results.glob("report.html")]
        new = [page for page in written if page.stat().st_mtime >= self.started]
        where = f"The report is {new[-1].absolute()}" if new else f"See {self.results.absolute()}"
        print(f"{self.messages()}Finished. {where}", file=sys.stderr)

    def fail(self) -> None:
        advice = "Finished work is kept, but summaries may be old. Fix the above and run again."
        print(self.messages() + advice, file=sys.stderr)

    def messages(self) -> str:
        """This run's warnings and errors again, since they have scrolled away by its end."""
        recent = (log for log in self.logs.rglob("*.log") if log.stat().st_mtime >= self.started)
        lines = {line for log in recent for line in log.read_text("utf-8", "replace").splitlines()}
        return "".join(
            f"{line}\n"
            for level in ("WARNING: ", "ERROR: ")
            for line in sorted(lines)
            if line.startswith(level)
        )
