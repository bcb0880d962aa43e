"""Finds the books in a folder, without opening any."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.study.book import Book, book_id

SHELF = Path("resources/books")
NO_GROUP = "ungrouped"
# What systems, editors and e-book programs leave beside books. Any other file counts as a
# book, so that one in a format that cannot be read is refused, not passed over.
CLUTTER_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r", "readme", "readme.md")
CLUTTER_SUFFIXES = ("~", ".bak", ".jpg", ".jpeg", ".png", ".gif", ".opf", ".css", ".js")


def find_books(shelf: Path) -> list[Book]:
    """Every book under the folder. Its group is the path of its folder from there."""
    for folder in (shelf, *shelf.parents):
        if os.path.lexists(folder) and not folder.is_dir():
            raise InputError(
                f"{folder} is a broken link or a file, not a folder. If the books are on another "
                "drive, connect it."
            )
    return [
        Book(
            id=book_id(path.stem),
            path=path,
            size=path.stat().st_size if path.is_file() else 0,
            group=readable("/".join(path.relative_to(shelf).parts[:-1])) or NO_GROUP,
        )
        for path in (files_under(shelf, frozenset()) if shelf.is_dir() else ())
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
