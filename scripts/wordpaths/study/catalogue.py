"""The books that can be downloaded, and whether a file of the same name holds one."""

import re
from pathlib import Path
from typing import NamedTuple

from wordpaths.errors import InputError
from wordpaths.locations import workflow_root
from wordpaths.study.books import Book, book_id
from wordpaths.study.sheet import Row, read_sheet

DETAILS = ("title", "author", "year", "language", "translation_of", "translator", "gender")
FORMS = {
    "url": r"https?://\S+",
    "sha256": r"[0-9a-fA-F]{64}",
    "lines": r"([1-9]\d*(-\d*)?(, ?|$))*",
    "bytes": r"\d*",
    "fingerprint": r"[0-9a-f ]*",
}
PHRASES = 16  # in a fingerprint
SHARED_PHRASES = 12  # leaves room for a cut preface, but not for twice the chapters
SIZE_TOLERANCE = 0.05  # other line ends make 2%


class Source(NamedTuple):
    url: str
    sha256: str
    lines: str


class Entry(NamedTuple):
    book: str
    group: str
    size: int | None  # of the finished file
    fingerprint: str
    copyright: str  # empty for a book in the public domain
    details: dict[str, str]
    sources: list[Source]  # joined in this order


def catalogue_path(collection: str = "paper") -> Path:
    own = Path(
        "config/catalogue.tsv" if collection == "paper" else f"config/catalogue-{collection}.tsv"
    )
    return own if own.exists() else workflow_root() / own


def read_catalogue(path: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for row in read_sheet(path):
        check(row)
        cells = row.cells
        details = {name: cells[name] for name in DETAILS if name in cells}
        size = int(cells["bytes"]) if "bytes" in cells else None
        group, fingerprint, rights = (
            cells.get(name, "") for name in ("group", "fingerprint", "copyright")
        )
        entry = Entry(cells["book"], group, size, fingerprint, rights, details, [])
        source = Source(cells["url"], cells["sha256"].lower(), cells.get("lines", ""))
        entries.setdefault(entry.book, entry).sources.append(source)
    return entries


def check(row: Row) -> None:
    for name, form in FORMS.items():
        if not re.fullmatch(form, value := row.cells.get(name, "")):
            raise InputError(f"{row.place}: {value!r} is no `{name}`. See config/README.md.")
    # Both become a path under the books' folder, and must not lead out of it.
    for value in (row.cells.get("book", ""), row.cells.get("group", "none")):
        if book_id(value) != value:
            raise InputError(f"{row.place}: {value!r} is no name. Use letters, digits and hyphens.")


def is_copy(book: Book, entry: Entry) -> bool:
    """Every job of a cluster asks, so a file is opened only if its size has changed."""
    if entry.size is None or entry.size == book.size:
        return True
    if not entry.fingerprint:
        return abs(book.size - entry.size) <= SIZE_TOLERANCE * entry.size
    try:
        found = fingerprint_of(book.path)
    except InputError:  # the job that reads the book says what is wrong
        return False
    return len(set(found.split()) & set(entry.fingerprint.split())) >= SHARED_PHRASES


def fingerprint_of(path: Path | str) -> str:
    """Hashes of a sample of the phrases, whatever the encoding, line ends and punctuation."""
    # Slow to import, and most runs can do without.
    from wordpaths.text.formats.loading import load
    from wordpaths.text.left_out import LeftOut
    from wordpaths.text.paratext.gutenberg import strip_gutenberg
    from wordpaths.text.repeats import fingerprint

    text = strip_gutenberg(load(Path(path), None, LeftOut()).text, LeftOut())
    letters = re.sub(r"[\W_]+", "", text).lower()
    return " ".join(f"{value:x}" for value in fingerprint(letters)[:PHRASES])
