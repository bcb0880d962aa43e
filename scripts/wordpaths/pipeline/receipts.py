"""A job's receipt: what it was given and what it wrote. They are in `results/provenance/`.

Paths in a receipt start at the results' folder, and files are known by their content. So the
folder can be moved, renamed or copied, and needs nothing outside itself.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path, PurePath
from typing import Any, Self

from wordpaths.io.records import read_record, replace_record
from wordpaths.pipeline.checksums import sha256_of

PROVENANCE, KEPT = "provenance", "kept"
# Snakemake empties a folder that is a job's output, and users save files among the figures. So
# jobs draw into this subfolder, which keeps only the list of what was moved out of it.
DRAWN, DRAWN_LIST = ".drawn", "figures.json"
# These say where things are, and do not shape a result.
LOCATION_PARAMS = ("results", "path")

type Job = tuple[str, frozenset[tuple[str, str]]]


@dataclass
class Receipt:
    """Until the job has finished, `outputs` has no checksums and only claims the paths."""

    name: str  # also that of the job's log
    wildcards: dict[str, str]
    params: dict[str, Any]
    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str | None] = field(default_factory=dict)
    is_finished: bool = False

    @property
    def job(self) -> Job:
        return job_of(self.params["rule"], self.wildcards)

    @classmethod
    def load(cls, results: Path, name: str) -> Self | None:
        """None if there is none, or if it is damaged."""
        try:
            receipt = cls(**read_record(receipt_path(results, name)) | {"name": name})
        except OSError, ValueError, TypeError:
            return None
        leads_out = any(os.path.isabs(path) or ".." in path.split("/") for path in receipt.outputs)
        return None if leads_out else receipt

    def save(self, results: Path) -> None:
        (path := receipt_path(results, self.name)).parent.mkdir(parents=True, exist_ok=True)
        replace_record(asdict(self), path)

    def remove_outputs(self, results: Path) -> None:
        for path, checksum in self.outputs.items():
            if (results / path).is_file() and checksum not in (None, sha256_of(results / path)):
                set_aside(results, path)
            elif not (results / path).is_dir():
                (results / path).unlink(missing_ok=True)

    def remove(self, results: Path) -> None:
        """With the job's files, and the folders that this leaves empty."""
        self.remove_outputs(results)
        own = [f"logs/{self.name}.log", f"logs/{self.name}.log.lock", f"logs/{self.name}.tsv"]
        own.append(str(receipt_path(Path(), self.name)))
        for path in own:
            (results / path).unlink(missing_ok=True)
        remove_empty_folders(results, [*self.outputs, *own])


def job_of(rule: str, wildcards: Mapping[str, str]) -> Job:
    return rule, frozenset(wildcards.items())


def receipt_path(results: Path, name: str) -> Path:
    return results / PROVENANCE / "jobs" / f"{name}.json"


def all_receipts(results: Path) -> Iterator[Receipt]:
    folder = results / PROVENANCE / "jobs"
    for path in sorted(folder.rglob("*.json")):
        if receipt := Receipt.load(results, str(path.relative_to(folder).with_suffix(""))):
            yield receipt


def recorded_params(params: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """As they are after a trip through JSON, so that they compare with a receipt's."""
    shaping = {name: value for name, value in params if name not in LOCATION_PARAMS}
    return dict(json.loads(json.dumps(shaping)))


def recorded_paths(results: Path, paths: Iterable[str]) -> list[str]:
    """As a receipt names a job's inputs or outputs. A folder of figures goes by its list."""
    inside = (PurePath(path).relative_to(results) for path in paths)
    return [
        str(path / DRAWN_LIST if path.name == DRAWN else path)
        for path in inside
        if path.parts[0] != PROVENANCE
    ]


def drawn_figures(folder: Path | str) -> list[Path]:
    """The files that a job drew into this folder, where they are now."""
    return [Path(folder).with_name(name) for name in read_record(Path(folder, DRAWN_LIST))]


def set_aside(results: Path, path: str) -> Path:
    """Moves a file that may hold a user's work to the same place under `kept/`."""
    first = results / KEPT / path
    names = (first.with_stem(f"{first.stem}.{n}") if n > 1 else first for n in count(1))
    target = next(name for name in names if not os.path.lexists(name))
    target.parent.mkdir(parents=True, exist_ok=True)
    return (results / path).move(target)


def remove_empty_folders(results: Path, paths: Iterable[str]) -> None:
    folders = {folder for path in paths for folder in PurePath(path).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            (shutil.rmtree if folder.name == DRAWN else os.rmdir)(results / folder)
