"""A study's books and their ids, found without opening any."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordpaths.errors import InputError

LONGEST_ID_BYTES = 180  # leaves room for suffixes within a file system's 255


@dataclass
class Book:
    id: str
    path: Path
    size: int
    group: str
    details: dict[str, str] = field(default_factory=dict)  # its row of the sheet


def display_title(row: Mapping[str, str]) -> str:
    """With the translator, who tells two translations of one book apart."""
    return f"{row['title']} (tr. {row['translator']})" if row["translator"] else row["title"]


def book_id(stem: str) -> str:
    """The stem, with a hyphen for whatever is not safe in a path or a command.

    >>> book_id("emma_1.2"), book_id("Emma, vol. 1 [draft]"), book_id("红楼梦（上）")
    ('emma_1.2', 'Emma-vol.-1-draft', '红楼梦-上')
    """
    stem = unicodedata.normalize("NFC", stem)
    kept = (c if c in "._-" or unicodedata.category(c)[0] in "LMN" else " " for c in stem)
    safe = re.sub(r"[ -]* [ -]*", "-", "".join(kept).strip()).lstrip(".-")
    raw = stem.encode(errors="surrogateescape")
    if safe and len(raw) <= LONGEST_ID_BYTES and raw == stem.encode(errors="ignore"):
        return safe
    # Too long, or with nothing readable, or not even Unicode: a checksum keeps it distinct.
    return f"{safe[:40] or 'book'}-{hashlib.sha256(raw).hexdigest()[:8]}"


BOOKS_FOLDER = Path("resources/books")
NO_GROUP = "ungrouped"
# What systems, editors and e-book programs leave beside books. Any other file counts as a
# book, so that one in a format that cannot be read is refused, not passed over.
CLUTTER_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r", "readme", "readme.md")
CLUTTER_SUFFIXES = ("~", ".bak", ".jpg", ".jpeg", ".png", ".gif", ".opf", ".css", ".js")


def find_books(folder: Path) -> list[Book]:
    """Every book under the folder. Its group is the path of its folder from there."""
    for path in (folder, *folder.parents):
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(
                f"{path} is a broken link or a file, not a folder. If the books are on another "
                "drive, connect it."
            )
    return [
        Book(
            id=book_id(path.stem),
            path=path,
            size=path.stat().st_size if path.is_file() else 0,
            group=readable("/".join(path.relative_to(folder).parts[:-1])) or NO_GROUP,
        )
        for path in (files_under(folder, frozenset()) if folder.is_dir() else ())
    ]


def files_under(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # a link back up
        return
    for path in sorted(folder.iterdir()):
        if is_clutter(path):
            continue
        if path.is_dir() and path.suffix.lower() != ".epub":
            yield from files_under(path, above | {real})
        else:
            yield path


def is_clutter(path: Path) -> bool:
    name = path.name.lower()
    if name.endswith("_files"):  # what a browser saves beside a page
        page = path.name[: -len("_files")]
        return any(path.with_name(page + suffix).exists() for suffix in (".html", ".htm"))
    return name.startswith((".", "~$")) or name in CLUTTER_NAMES or name.endswith(CLUTTER_SUFFIXES)


def readable(name: str | Path) -> str:
    """A file's name as text, even if it was unpacked in another encoding than UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))
