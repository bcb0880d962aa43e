"""From a file of any format to plain text."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from wordpaths.errors import InputError
from wordpaths.text.formats.decoding import Decoded, decode
from wordpaths.text.formats.epub import spine_documents
from wordpaths.text.formats.garbling import refuse_garbled
from wordpaths.text.formats.markup import html_text, markdown_text
from wordpaths.text.settings import BOOK_SUFFIXES, FORMAT_OF_SUFFIX, MAX_BOOK_BYTES

# Files get renamed to .txt, so they are known by how they begin.
_FOREIGN_FORMATS = {
    "a PDF file": rb"\s*%PDF-",
    "a Word file": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(?:\[Content_Types\]\.xml|word/)",
    "an RTF file": rb"\{\\rtf",
    "a Kindle book": rb".{60}BOOKMOBI",
    "an archive": rb"PK\x03\x04|\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY",
    "a Git LFS pointer": rb"version https://git-lfs",
}
_TO_TEXT: dict[str, Callable[[str], str]] = {
    "txt": str,
    "md": markdown_text,
    "html": html_text,
    "epub": html_text,
}
_EPUB = re.compile(rb"(?s)PK\x03\x04.{26}mimetype.{0,60}application/epub")
_HTML = re.compile(r"(?i)\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>])")
_REMEDY = f"Save the book's text as one of {', '.join(BOOK_SUFFIXES)}, or remove the file."


class Source(NamedTuple):
    text: str
    sha256: str = ""
    format: str = "txt"
    encoding: str = ""
    undecodable: int = 0
    dropped_sections: int = 0


def load(path: Path, encoding: str | None) -> Source:
    data = _read_bytes(path)
    file_format = _format(path, data[:4096])
    documents, dropped_sections = spine_documents(data) if file_format == "epub" else ([data], 0)
    parts = [decode(document, encoding) for document in documents]
    if file_format == "txt" and _HTML.match(parts[0].text):
        file_format = "html"
    to_text = _TO_TEXT[file_format]
    decoded = Decoded(
        "\n\n".join(to_text(part.text) for part in parts),
        max(parts, key=lambda part: len(part.text)).encoding if parts else "",
        sum(part.undecodable for part in parts),
    )
    refuse_garbled(decoded)
    sha256 = hashlib.sha256(data).hexdigest()
    return Source(
        decoded.text, sha256, file_format, decoded.encoding, decoded.undecodable, dropped_sections
    )


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BOOK_BYTES:
            raise InputError(
                f"the file is over the limit of {MAX_BOOK_BYTES // 10**6} MB. "
                "Split it into volumes."
            )
        if not path.is_file():
            raise InputError(f"this is not a file. {_REMEDY}")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(
            f"the file cannot be opened ({error.strerror}). Check its link or its permissions."
        ) from None
    if not data:
        raise InputError("the file is empty. Put the book's text in it, or remove it.")
    return data


def _format(path: Path, head: bytes) -> str:
    file_format = FORMAT_OF_SUFFIX.get(path.suffix.lower())
    if _EPUB.match(head) or (file_format == "epub" and head.startswith(b"PK")):
        return "epub"
    for name, signature in _FOREIGN_FORMATS.items():
        if re.match(signature, head, re.DOTALL):
            raise InputError(f"this is {name}, which cannot be read. {_REMEDY}")
    if file_format is None:
        raise InputError(f"files that end in {path.suffix!r} cannot be read. {_REMEDY}")
    return file_format


def read_word_list(path: Path, what: str, setting: str) -> list[str]:
    """Its lines with single spaces, without empty ones and those that start with `#`."""
    try:
        decoded = decode(path.read_bytes())
        refuse_garbled(decoded)
    except OSError, InputError:
        raise InputError(
            f"the {what} {path} is missing or is not text. "
            f"Point `{setting}` at a UTF-8 file with one word a line."
        ) from None
    lines = (" ".join(line.split()) for line in decoded.text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]
