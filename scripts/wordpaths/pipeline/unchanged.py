"""Finds that nothing has changed since the last run, far sooner than a plan of every job would.

It goes by the files' sizes and dates. Where any differs, the receipts decide as usual.
"""

import hashlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from wordpaths.locations import workflow_root

# Options that change nothing of what is made. Any other, such as --forceall, gets a full plan.
_PLAIN = re.compile(
    r"[^-].*|-[sdcj]\d*|--(snakefile|directory|cores|jobs|config|profile)(=.*)?", re.S
)
_WORKFLOW = ("Snakefile", "rules", "scripts", "config", "envs", "profiles")
_PASSING = ("logs", "kept")


class Stamp:
    """`study` is all that is known of the books and settings, and `files` are the user's."""

    def __init__(self, results: Path, study: Any, files: Iterable[Path | str]) -> None:
        self.results, self.path = results, results / "logs/unchanged"
        self.is_usable = all(map(_PLAIN.fullmatch, sys.argv[1:]))
        paths = [*files, "profiles", *(workflow_root() / name for name in _WORKFLOW)]
        # Taken now, so that an edit during the run shows.
        self.given = repr([sys.argv[1:], study, list(states_of(paths))]) if self.is_usable else ""

    def digest(self) -> str:
        with os.scandir(self.results) as entries:
            made = sorted(entry.path for entry in entries if entry.name not in _PASSING)
        return hashlib.sha256(repr([self.given, list(states_of(made))]).encode()).hexdigest()

    def holds(self) -> bool:
        with suppress(OSError):
            return self.is_usable and self.path.read_text() == self.digest()
        return False

    def save(self) -> None:
        """After a run that has left everything up to date."""
        if self.is_usable:
            with suppress(OSError):  # it only saves time
                self.path.write_text(self.digest())


def states_of(paths: Iterable[Path | str]) -> Iterator[tuple[object, ...]]:
    """Of these files, and of all in these folders. No program can set a ctime."""
    for path in paths:
        with suppress(OSError):
            if not S_ISDIR((status := os.stat(path)).st_mode):
                yield path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            else:
                names = sorted(name for name in os.listdir(path) if name != "__pycache__")
                yield from states_of(f"{path}/{name}" for name in names)
