"""How work tells of itself: problems, results and progress. A job writes them to its log."""

import logging
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from filelock import FileLock

from wordpaths.errors import InputError

log = logging.getLogger("wordpaths")
RESULT = logging.INFO + 5  # a level for the headline numbers, with which a run ends
SECONDS_BETWEEN_PROGRESS = 1

type Reporter = Callable[[float], None]
# Who is told of progress, and where in the whole work the current loop starts and ends.
current_span: ContextVar[tuple[Reporter, float, float]] = ContextVar("current_span")


@contextmanager
def logged(path: str) -> Iterator[None]:
    """Runs a job. An InputError ends it with its message and no traceback."""
    logging.addLevelName(RESULT, "RESULT")
    file = logging.FileHandler(path, "w", "utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(levelname)s: %(message)s", handlers=[file], force=True)
    logging.captureWarnings(True)
    log.setLevel(logging.INFO)
    try:
        # This same job may still be running, if only the workflow around it was killed.
        with FileLock(f"{path}.lock"), reporting(lambda share: log.info("%d%% done", 100 * share)):
            yield
    except InputError as error:
        for line in str(error).splitlines():
            log.error(line)
        sys.exit(1)
    except Exception as error:
        log.exception("%s: %s (see %s)", type(error).__name__, error, path)
        sys.exit(1)


@contextmanager
def reporting(reporter: Reporter) -> Iterator[None]:
    """Inside this, long loops pass the share that is done to `reporter`."""
    token = current_span.set((reporter, 0, 1))
    try:
        yield
    finally:
        current_span.reset(token)


def with_progress[T](items: Iterable[T], total: int) -> Iterator[T]:
    """The items, as equal steps of the work. A loop inside another fills that one's step."""
    reporter, start, end = span = current_span.get((lambda share: None, 0, 1))
    reported, step = time.monotonic(), (end - start) / max(total, 1)
    for done, item in enumerate(items):
        current_span.set((reporter, start + done * step, start + (done + 1) * step))
        yield item
        if time.monotonic() - reported >= SECONDS_BETWEEN_PROGRESS:
            reported = time.monotonic()
            reporter(start + (done + 1) * step)
    current_span.set(span)
