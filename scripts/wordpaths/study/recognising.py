"""Whether a file with a catalogue's name holds that book, or another of the user's own."""

import re
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.study.book import Book
from wordpaths.study.catalogue import Entry
from wordpaths.text.formats import load
from wordpaths.text.gutenberg import strip_gutenberg

PHRASES = 16
SHARED_PHRASES = 12  # leaves room for a cut preface, but not for twice the chapters
SIZE_TOLERANCE = 0.05  # other line ends make 2%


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
    from wordpaths.text.sketching import fingerprint  # needs numpy, which most runs can put off

    letters = re.sub(r"[\W_]+", "", strip_gutenberg(load(Path(path), None).text)).lower()
    return " ".join(f"{value:x}" for value in fingerprint(letters)[:PHRASES])
