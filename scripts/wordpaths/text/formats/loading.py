"""From a file of any format, or a folder of chapters, to plain text."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from wordpaths.errors import InputError
from wordpaths.text.formats.aozora import aozora_text, is_aozora
from wordpaths.text.formats.archives import Archive
from wordpaths.text.formats.decoding import decode
from wordpaths.text.formats.garbling import mend
from wordpaths.text.formats.tagged import conllu_text, is_conllu, without_tags
from wordpaths.text.left_out import LeftOut
from wordpaths.text.settings import BOOK_SUFFIXES, FORMAT_OF_SUFFIX, MAX_BOOK_BYTES

# Files get renamed to .txt, so they are known by how they begin.
_FOREIGN_FORMATS = {
    "an old or encrypted Word file": rb"\xd0\xcf\x11\xe0",
    "an OpenDocument file": rb"PK\x03\x04.{26}mimetype.{0,60}application/vnd\.oasis",
    "an RTF file": rb"\{\\rtf",
    "a Kindle book": rb".{60}BOOKMOBI",
    "an archive other than a zip": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY",
    "a Git LFS pointer": rb"version https://git-lfs",
}
_PROLOGUE = r"\s*+(?:(?:<\?[^>]*>|<!--.*?-->|<!doctype(?! html)(?:[^>\[]|\[.*?\])*>)\s*+)*+"
_MARKUP = {
    "html": re.compile(rf"(?is){_PROLOGUE}<(?:!doctype html|html[\s>])"),
    "tei": re.compile(rf"(?is){_PROLOGUE}<(?:\w+:)?tei(?:corpus|\.2)?[\s>]"),
}
_NAMES = {"epub": "EPUB", "docx": "Word file", "zip": "zip"}
_REMEDY = f"Save the book's text as one of {', '.join(BOOK_SUFFIXES)}, or remove the file."


@dataclass
class Source:
    text: str = ""
    sha256: str = ""
    format: str = "txt"
    encoding: str = ""
    undecodable: int = 0
    repaired: int = 0
    garbled: int = 0
    is_tokenised: bool = False
    details: dict[str, str] = field(default_factory=dict)  # what the file says of its book


def load(path: Path, encoding: str | None, left_out: LeftOut) -> Source:
    loader = _Loader(encoding, left_out)
    source = loader.source
    if path.is_dir():
        text = loader.archive_text(Archive(path, "folder"))
    else:
        text = loader.file_text(path.name, _read_bytes(path))
    source.sha256 = loader.checksum.hexdigest()
    source.encoding = max(loader.encodings, key=loader.encodings.__getitem__, default="")
    source.text, source.repaired, source.garbled = mend(text, source.encoding, source.undecodable)
    return source


def load_string(text: str, left_out: LeftOut) -> Source:
    loader = _Loader(None, left_out)
    loader.source.text = loader.marked_up_text(text, "txt")
    return loader.source


class _Loader:
    """Each format's library is imported when it is needed, since most books need none."""

    def __init__(self, encoding: str | None, left_out: LeftOut) -> None:
        self.encoding, self.left_out, self.source = encoding, left_out, Source()
        self.checksum = hashlib.sha256()  # of the file, or of a folder's chapters in their order
        self.encodings: dict[str, int] = {}

    def decoded(self, data: bytes) -> str:
        text, encoding, undecodable = decode(data, self.encoding)
        self.encodings[encoding] = self.encodings.get(encoding, 0) + len(data) * (
            not data.isascii()
        )
        self.source.undecodable += undecodable
        return text

    def file_text(self, name: str, data: bytes, outer: Archive | None = None) -> str:
        if not outer or outer.what == "folder":
            self.checksum.update(data)
        kind = self.source.format = _format(name, data[:4096])
        if kind in _NAMES:
            return self.archive_text(Archive(data, _NAMES[kind], outer), is_inner=bool(outer))
        if kind == "pdf":
            from wordpaths.text.formats.pdf import pdf_text

            return pdf_text(data, self.left_out)
        return self.marked_up_text(self.decoded(data), kind)

    def marked_up_text(self, text: str, kind: str) -> str:
        kind = next((name for name in _MARKUP if _MARKUP[name].match(text[:20_000])), kind)
        if kind == "tei":
            from wordpaths.text.formats.tei import read_tei

            text, details = read_tei(text, self.left_out)
            self.source.details = details | self.source.details
        elif kind in ("html", "md"):
            from wordpaths.text.formats.markup import html_text, markdown_text

            text = (html_text if kind == "html" else markdown_text)(text, self.left_out)
        elif kind == "conllu" or is_conllu(text):
            kind, text = "conllu", conllu_text(text)
        elif untagged := without_tags(text):
            kind, text = "tagged", untagged
        if is_aozora(text):
            kind, text = "aozora", aozora_text(text.replace("\r\n", "\n"), self.left_out)
        self.source.format, self.source.is_tokenised = kind, kind in ("conllu", "tagged")
        return text

    def archive_text(self, archive: Archive, is_inner: bool = False) -> str:
        if "META-INF/container.xml" in archive or archive.what == _NAMES["epub"]:
            from wordpaths.text.formats.epub import epub_text

            self.source.format = "epub"
            return epub_text(archive, self.decoded, self.left_out)
        if "[Content_Types].xml" in archive or archive.what == _NAMES["docx"]:
            from wordpaths.text.formats.docx import docx_text

            self.source.format = "docx"
            return docx_text(archive, self.left_out)
        if is_inner:
            raise InputError("this is a zip inside another, or in a book's folder. Unpack it.")
        texts = []
        for name in archive.chapters():
            data = archive.read(name)
            try:
                texts.append(self.file_text(name, data, archive) if data else "")
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
        self.source.format = f"{archive.what} of {len(texts)} {self.source.format}"
        return "\n\n".join(texts)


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


def _format(name: str, head: bytes) -> str:
    suffix = PurePosixPath(name).suffix
    kind = FORMAT_OF_SUFFIX.get(suffix.lower())
    for what, signature in _FOREIGN_FORMATS.items():
        if re.match(signature, head, re.DOTALL):
            raise InputError(f"this is {what}, which cannot be read. {_REMEDY}")
    if head.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"PK\x03\x04"):
        return kind if kind in _NAMES else "zip"
    if kind is None:
        raise InputError(f"files that end in {suffix!r} cannot be read. {_REMEDY}")
    return kind


def read_word_list(path: Path, what: str, setting: str) -> list[str]:
    """Its lines with single spaces, without empty ones and those that start with `#`."""
    try:
        text = mend(*decode(path.read_bytes())).text
    except OSError, InputError:
        raise InputError(
            f"the {what} {path} is missing or is not text. "
            f"Point `{setting}` at a UTF-8 file with one word a line."
        ) from None
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]
