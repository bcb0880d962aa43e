"""Downloads the catalogue's books. It only ever adds files."""

import io
import os
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import pooch

from wordpaths.errors import InputError
from wordpaths.logs import RESULT, log, with_progress
from wordpaths.study.books import find_books
from wordpaths.study.catalogue import Entry, Source
from wordpaths.text.settings import BOOK_SUFFIXES

RETRIES = 2
TIMEOUT_SECONDS = 30
LEFT_OUT = "%s: not fetched (copyright: %s). Where you may copy it, add `--config also_fetch=%s`."


def wanted(catalogue: Mapping[str, Entry], also_fetch: Collection[str | int]) -> list[Entry]:
    """The books in the public domain, and those in copyright that the user names."""
    named = {str(name).casefold() for name in also_fetch}
    if unknown := named - {book.casefold() for book in catalogue}:
        held = ", ".join(entry.book for entry in catalogue.values() if entry.copyright) or "none"
        raise InputError(
            f"`also_fetch` names {min(unknown)!r}, which is not in the catalogue. "
            f"Its books in copyright are: {held}."
        )
    entries = []
    for entry in catalogue.values():
        if not entry.copyright or entry.book.casefold() in named:
            entries.append(entry)
        else:
            log.warning(LEFT_OUT, entry.book, entry.copyright, entry.book)
    return entries


def fetch_books(entries: Collection[Entry], folder: Path) -> None:
    """Fetches each book that the folder lacks, in any group, then names those that failed."""
    pooch.get_logger().setLevel("WARNING")
    folder.mkdir(parents=True, exist_ok=True)
    present = {book.id.casefold() for book in find_books(folder)}
    failures = []
    missing = [entry for entry in entries if entry.book.casefold() not in present]
    for entry in with_progress(missing, len(missing)):
        try:
            fetch_book(entry, folder)
        except (OSError, ValueError) as error:
            reason = " ".join(str(error).split())
            failures.append(f"{entry.book} was not fetched: {reason.rstrip('.')}.")
    if failures:
        raise InputError("\n".join([*failures, "Run fetch again to try just these."]))
    kept = len(entries) - len(missing)
    log.log(RESULT, "Books fetched into %s/: %d. There already: %d.", folder, len(missing), kept)


def fetch_book(entry: Entry, folder: Path) -> None:
    suffix = PurePosixPath(urlsplit(entry.sources[0].url).path).suffix.lower()
    target = folder / entry.group / (entry.book + (suffix if suffix in BOOK_SUFFIXES else ".txt"))
    # Hidden, so that half a download is never taken for a book.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".fetch-") as scratch:
        parts = [keep_lines(download(source, scratch), source.lines) for source in entry.sources]
        whole = Path(scratch, "whole")
        whole.write_bytes(b"".join(parts))
        target.parent.mkdir(exist_ok=True)
        if os.path.lexists(target):
            raise FileExistsError(f"{target} is there already")
        whole.rename(target)


def download(source: Source, folder: str) -> bytes:
    name = source.sha256
    files = pooch.create(
        folder, "", registry={name: name}, urls={name: source.url}, retry_if_failed=RETRIES
    )
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
    return Path(files.fetch(name, downloader=downloader)).read_bytes()


def keep_lines(data: bytes, ranges: str) -> bytes:
    r"""Lines count from 1, and a range includes its end. No ranges keep all.

    >>> keep_lines(b"a\nb\nc\nd\ne", "1,3-3,4-")
    b'a\nc\nd\ne'
    """
    lines, kept = io.BytesIO(data).readlines(), []
    for text in filter(None, (ranges or "1-").split(",")):
        first, dash, last = text.strip().partition("-")
        kept += lines[int(first) - 1 : int(last or len(lines)) if dash else int(first)]
    return b"".join(kept)
