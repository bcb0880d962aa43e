"""Runs installers, once for each folder. Standard library only."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.locations import writable


def isolated_variables() -> dict[str, str]:
    """This process's variables, without those that let other Python packages in."""
    leaks = ("PYTHONPATH", "PYTHONHOME", "PIP_USER", "PIP_REQUIRE_VIRTUALENV")
    kept = {name: value for name, value in os.environ.items() if name not in leaks}
    return {**kept, "PYTHONNOUSERSITE": "1"}


def is_built(prefix: Path) -> bool:
    return (prefix / ".finished").exists()


def built_once(prefix: Path, build: Callable[[Path], None], what: str = "the environment") -> Path:
    if not is_built(prefix):
        writable(prefix.parent)
        with prefix.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not is_built(prefix):
                print(f"Building {what} in {prefix}. This happens once.", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                build(prefix)
                (prefix / ".finished").touch()
    return prefix


def run_steps(steps: Iterable[list[str]], **variables: str) -> None:
    if any(run_step(step, **variables) for step in steps):
        raise InputError(
            "The environment could not be built; the installer's message is above. "
            "Check the network and the free disk space, then run the same command again."
        )


def run_step(command: list[str], **variables: str) -> int:
    # Installers print to stdout, which belongs to the user's command.
    variables = isolated_variables() | variables
    return subprocess.call(command, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr)
