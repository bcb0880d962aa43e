"""Where the workflow's own files and the user's caches are. Standard library only."""

import hashlib
import os
import platform
import sys
import tempfile
from functools import cache
from pathlib import Path

from wordpaths.errors import InputError

PACKAGE = Path(__file__).resolve().parent


def is_installed() -> bool:
    return (PACKAGE / "workflow").is_dir()


def workflow_root() -> Path:
    """The folder with the Snakefile: inside the package when installed, else the checkout."""
    return PACKAGE / "workflow" if is_installed() else PACKAGE.parents[1]


def environment_file() -> Path:
    """The full list of pins where this platform has one, else the portable list."""
    is_linux_64 = sys.platform == "linux" and platform.machine() == "x86_64"
    name = "wordpaths.linux-64.yaml" if is_linux_64 else "wordpaths.yaml"
    return workflow_root() / "envs" / name


def last_step(specification: Path) -> Path:
    """The script that finishes an environment, under the name that Snakemake looks for."""
    return specification.with_suffix(".post-deploy.sh")


def pins_digest(specification: Path) -> str:
    return digest_of(specification, last_step(specification))


@cache
def digest_of(*files: Path) -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()


def cache_folder(name: str) -> Path:
    """A folder of this user's for things that can be made again. It may not exist yet."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("WORDPATHS_CACHE") or user_cache / "wordpaths").absolute() / name


def writable(folder: Path) -> Path:
    """This folder of the cache, made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(
            f"The cache {folder} cannot be written ({error.strerror}). "
            "Set WORDPATHS_CACHE to a folder that can."
        ) from None
    return folder
