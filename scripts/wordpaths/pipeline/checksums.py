"""Checksums that tell when a job's code, a user's file or a result has changed."""

import ast
import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from wordpaths.io.records import read_record, replace_record
from wordpaths.locations import PACKAGE
from wordpaths.study.books import files_of
from wordpaths.text.settings import MAX_BOOK_BYTES


def sha256_of(path: Path | str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Checksums:
    """Reads a file again only if its size or dates have changed, as git does."""

    def __init__(self, results: Path) -> None:
        self.path = results / "logs/checksums.json"
        self.saved: dict[str, list[str]] = {}
        self.used: dict[str, list[str]] = {}
        with suppress(OSError, ValueError):
            self.saved = read_record(self.path)

    def of(self, path: Path | str) -> str | None:
        """As it was when first asked for, or None if it cannot be read."""
        if (name := str(path)) not in self.used:
            try:
                status = Path(path).stat()
                # No program can set the ctime, so this catches a replacement with an old date.
                state = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
                saved = self.saved.get(name, [""])
                self.used[name] = saved if saved[0] == state else [state, sha256_of(path)]
            except OSError:
                return None
        return self.used[name][1]

    def of_users_file(self, path: Path | str | None) -> str | None:
        """None also for a file past the limit. The job that reads it says what is wrong."""
        files = files_of(Path(path)) if path else []
        if not files or sum(file.stat().st_size for file in files) > MAX_BOOK_BYTES:
            return None
        if files == [Path(path or "")]:
            return self.of(files[0])
        listing = repr([(file.relative_to(path or "").as_posix(), self.of(file)) for file in files])
        return hashlib.sha256(listing.encode()).hexdigest()

    def save(self) -> None:
        if self.used != self.saved:
            with suppress(OSError, UnicodeError):  # it only saves time
                replace_record(self.used, self.path)


@cache
def imported_files(source: Path) -> frozenset[Path]:
    """The library's modules that this file imports. The pipeline's own shape no result."""
    names: list[str] = []
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    ours = (name for name in names if name.startswith(f"{PACKAGE.name}."))
    stems = [PACKAGE.parent / name.replace(".", "/") for name in ours]
    paths = (path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py"))
    return frozenset(path for path in paths if path.is_file() and path.parent.name != "pipeline")


@cache
def templates_of(source: Path) -> list[Path]:
    uses_them = b'"templates"' in source.read_bytes()
    return list(source.parent.glob("templates/*")) if uses_them else []


def files_behind(script: Path) -> set[Path]:
    """The script, and the library's modules and templates that it reaches."""
    reached, pending = set(), {script}
    while pending:
        reached.add(source := pending.pop())
        pending |= imported_files(source) - reached
    return reached.union(*map(templates_of, reached))


@cache
def code_digest(script: Path) -> str:
    return hashlib.sha256(b"".join(sorted(map(Path.read_bytes, files_behind(script))))).hexdigest()
