"""A study's books and their ids, found without opening any."""

import hashlib
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.text.formats.files import files_under, is_clutter, is_of_saved_page, number_in

PART = "@"  # in a part's id, as in emma@1-18. No other id has one.
LONGEST_ID_BYTES = 180  # leaves room for suffixes within a file system's 255


@dataclass
class Book:
    id: str
    path: Path
    size: int
    group: str
    details: dict[str, str] = field(default_factory=dict)  # its row of the sheet
    part: str | None = None


def display_title(row: Mapping[str, str]) -> str:
    """With the translator, who tells two translations of one book apart."""
    return f"{row['title']} (tr. {row['translator']})" if row["translator"] else row["title"]


def whole_of(book: Hashable) -> str:
    """The id of the book that this one is a part of, or its own."""
    return str(book).partition(PART)[0]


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
# A folder is a group, unless its name says that it is one book.
BOOK_FOLDER_SUFFIXES = (".book", ".epub")


def find_books(folder: Path) -> list[Book]:
    """Every book under the folder. Its group is the path of its folder from there."""
    for path in (folder, *folder.parents):
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(
                f"{path} is a broken link or a file, not a folder. If the books are on another "
                "drive, connect it."
            )
    paths = files_under(folder, _may_hold_books, is_one_book) if folder.is_dir() else ()
    return [
        Book(
            id=book_id(path.stem),
            path=path,
            size=sum(file.stat().st_size for file in files_of(path)),
            group=readable("/".join(path.relative_to(folder).parts[:-1])) or NO_GROUP,
        )
        for path in paths
    ]


def _may_hold_books(path: Path) -> bool:
    return not (is_clutter(path.name) or is_of_saved_page(path))


def is_one_book(folder: Path) -> bool:
    return folder.suffix.lower() in BOOK_FOLDER_SUFFIXES


def files_of(book: Path) -> list[Path]:
    return list(filter(Path.is_file, files_under(book) if book.is_dir() else [book]))


def likely_chapters(books: Iterable[Book]) -> list[Path]:
    """The folders whose files are named alike, and count up from the start."""
    numbers = defaultdict(list)
    for book in books:
        numbers[book.path.parent].append(number_in(book.path.stem))
    return [
        folder
        for folder, some in numbers.items()
        if folder != BOOKS_FOLDER and len(some) > 2 and {1, 2} <= set(some)
    ]


def readable(name: str | Path) -> str:
    """A file's name as text, even if it was unpacked in another encoding than UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))
