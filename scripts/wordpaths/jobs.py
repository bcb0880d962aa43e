"""How a job talks: to its log always, and to the terminal when the user should know."""

import logging
import resource
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from filelock import FileLock

from wordpaths.errors import InputError

log = logging.getLogger("wordpaths")
PROGRESS = logging.INFO + 5
SECONDS_BETWEEN_PROGRESS = 15


@contextmanager
def logged(path: str) -> Iterator[None]:
    """Runs a job. An InputError ends it with its message and no traceback."""
    logging.addLevelName(PROGRESS, "PROGRESS")
    terminal = logging.StreamHandler()
    terminal.setLevel(PROGRESS)
    file = logging.FileHandler(path, "w", "utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(levelname)s: %(message)s", handlers=[file, terminal], force=True)
    logging.captureWarnings(True)
    log.setLevel(logging.INFO)
    started = time.monotonic() - time.process_time()  # starting Python and importing count too
    try:
        # This same job may still be running, if only the workflow around it was killed.
        with FileLock(f"{path}.lock"):
            yield
    except InputError as error:
        for line in str(error).splitlines():
            log.error(line)
        sys.exit(1)
    except Exception as error:
        log.exception("%s: %s (see %s)", type(error).__name__, error, path)
        sys.exit(1)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
    took = time.monotonic() - started
    log.info("Done in %.2f s, %.2f core-seconds, %.0f MB.", took, time.process_time(), megabytes)


def with_progress[T](items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Logs whole lines, since the bars of parallel jobs would overwrite each other."""
    started = reported = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if (now := time.monotonic()) - reported >= SECONDS_BETWEEN_PROGRESS:
            reported, left = now, (now - started) * (total - done) / done
            log.log(PROGRESS, "%s: %d%%, about %.0f s left", label, 100 * done // total, left)
