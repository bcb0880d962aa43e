"""Packs results for a data repository.

A book can be read off its tokens and its paragraphs, and much of it off its network's edges. Those
stay out, as do the pieces that were left out and the report, which quotes them.
"""

import hashlib
import io
import mimetypes
import os
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import pandas as pd
import yaml
from rocrate.model import ContextEntity
from rocrate.rocrate import ROCrate

from wordpaths import __version__
from wordpaths.io.records import read_record
from wordpaths.locations import environment_file, last_step
from wordpaths.targets.deposit.dictionary import TABLES, meaning_of

QUOTING_COLUMNS = ["begins", "ends"]
OWN_COLUMN = "a column of the study's own books.tsv"
DESCRIBED = (
    "tables",
    "robustness",
    "atlas",
    "rolling",
)  # the manual has the other targets' columns
TABLE_TYPE = "text/tab-separated-values"

type Item = tuple[str, Path | bytes, str]  # its name in the crate, its content and what it is


def result_items(results: Path, paths: list[Path]) -> Iterator[Item]:
    for path in paths:
        name = PurePosixPath(os.path.relpath(path, results))
        if name.name == "section.json":
            yield from _linked_by_section(results, path)
        elif name == PurePosixPath("tables/inputs.tsv"):
            table = pd.read_csv(path, sep="\t", dtype="str", keep_default_na=False)
            yield str(name), _as_file(table.drop(columns=QUOTING_COLUMNS)), TABLES["inputs"]
        elif name.suffix != ".png":
            yield str(name), path, TABLES.get(_table_of(str(name)), "")


def _linked_by_section(results: Path, section: Path) -> Iterator[Item]:
    record = read_record(section)
    for one in (*record["tables"], *record["figures"]):
        path = Path(os.path.normpath(section.parent / one["link"]))
        yield os.path.relpath(path, results), path, one["caption"]


def _table_of(name: str) -> str:
    if (path := PurePosixPath(name)).suffix == ".pdf":
        return ""
    return {"offsets": "offsets"}.get(path.parts[0], path.stem * (path.parts[0] in DESCRIBED))


def method_items(settings: Mapping[str, Any], sheet: list[dict[str, str]]) -> Iterator[Item]:
    text = yaml.safe_dump(dict(settings), allow_unicode=True, default_flow_style=None)
    yield "config/config.yaml", text.encode(), "The settings."
    yield (
        "config/books.tsv",
        _as_file(pd.DataFrame(sheet, columns=None if sheet else ["book"])),
        "The sheet.",
    )
    for path in (environment_file(), last_step(environment_file())):
        yield f"envs/{path.name}", path, "The versions of all packages."


def write_crate(items: list[Item], description: str, path: Path | str) -> None:
    files = {name: (content, what) for name, content, what in items}
    files["dictionary.tsv"] = _as_file(_dictionary(files)), "What each table's columns hold."
    sums = {
        name: hashlib.sha256(_bytes(content)).hexdigest() for name, (content, _) in files.items()
    }
    lines = "".join(f"{checksum}  {name}\n" for name, checksum in sorted(sums.items()))
    files["SHA256SUMS"] = lines.encode(), "For `sha256sum --check`."

    crate = ROCrate()
    crate.name, crate.description = "Shortest paths in word-adjacency networks", description
    crate.license = "Not yet stated. Whoever deposits these results chooses their licence."
    software = {"@type": "SoftwareApplication", "name": "wordpaths", "version": __version__}
    action = {"@type": "CreateAction", "name": "Measuring the books", "result": crate.root_dataset}
    action["instrument"] = crate.add(ContextEntity(crate, "#wordpaths", software))
    crate.root_dataset["mentions"] = crate.add(ContextEntity(crate, "#run", action))
    for name, (content, what) in sorted(files.items()):
        kind = TABLE_TYPE if name.endswith(".tsv") else mimetypes.guess_file_type(name)[0]
        properties = {
            "name": name,
            "description": what,
            "encodingFormat": kind,
            "sha256": sums.get(name),
        }
        source = io.BytesIO(content) if isinstance(content, bytes) else content
        crate.add_file(
            source, name, properties={key: one for key, one in properties.items() if one}
        )
    crate.write_zip(path)


def _dictionary(files: Mapping[str, tuple[Path | bytes, str]]) -> pd.DataFrame:
    headers = {}
    for name, (content, _) in files.items():
        if (table := _table_of(name)) in TABLES and table not in headers:
            source = io.BytesIO(content) if isinstance(content, bytes) else content
            headers[table] = list(pd.read_csv(source, sep="\t", nrows=0))
    rows = [
        (table, TABLES[table], column, meaning_of(table, column) or OWN_COLUMN)
        for table, columns in sorted(headers.items())
        for column in columns
    ]
    return pd.DataFrame(rows, columns=["table", "holds", "column", "meaning"])


def _as_file(table: pd.DataFrame) -> bytes:
    return table.to_csv(sep="\t", index=False, lineterminator="\n").encode()


def _bytes(content: Path | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()
