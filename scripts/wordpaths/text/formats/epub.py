"""The documents of an EPUB, in reading order."""

import io
import posixpath
import zipfile
import zlib
from contextlib import suppress
from urllib.parse import unquote
from xml.etree import ElementTree

from wordpaths.errors import InputError
from wordpaths.text.settings import MAX_BOOK_BYTES

_MAX_INDEX_BYTES = 20_000_000
_ENCRYPTED = "this EPUB is encrypted (DRM). Use a copy without encryption, or its text as .txt."
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError),
    *(ElementTree.ParseError, LookupError, ValueError),
)


def spine_documents(data: bytes) -> tuple[list[bytes], int]:
    """The HTML of the spine, and the number of its entries that are not part of the text."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read_spine(archive)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(
            f"this EPUB is broken ({error}). Download it again, or use its text as .txt."
        ) from None


def _read_spine(archive: zipfile.ZipFile) -> tuple[list[bytes], int]:
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise InputError(_ENCRYPTED)
    rootfile = _index(archive, "META-INF/container.xml").find(".//{*}rootfile[@full-path]")
    if rootfile is None:
        raise ValueError("it names no package file")
    package_name = unquote(rootfile.attrib["full-path"])
    package = _index(archive, package_name)
    manifest = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    spine = package.findall(".//{*}itemref")
    names = []
    for entry in spine:
        item = manifest.get(entry.get("idref"))
        if item is None:
            raise ValueError(f"its manifest lacks {entry.get('idref')!r}")
        is_aside = entry.get("linear") == "no" or "nav" in item.get("properties", "").split()
        if not is_aside and not item.get("media-type", "").startswith("image/"):
            href = unquote(item.get("href", "").partition("#")[0])
            names.append(posixpath.normpath(posixpath.join(posixpath.dirname(package_name), href)))
    if _encrypted_names(archive).intersection(names):
        raise InputError(_ENCRYPTED)
    members = [_member(archive, name) for name in names]
    if sum(member.file_size for member in members) > MAX_BOOK_BYTES:
        raise InputError(
            f"unpacked, this EPUB is over the limit of {MAX_BOOK_BYTES // 10**6} MB. "
            "Split it into volumes."
        )
    return [_read(archive, member) for member in members], len(spine) - len(names)


def _encrypted_names(archive: zipfile.ZipFile) -> set[str]:
    """Books that anyone can read list their obfuscated fonts here too."""
    name = "META-INF/encryption.xml"
    if name not in archive.namelist():
        return set()
    references = _index(archive, name).iterfind(".//{*}CipherReference")
    names = {unquote(reference.get("URI", "")) for reference in references}
    if not names and "META-INF/rights.xml" in archive.namelist():
        raise InputError(_ENCRYPTED)
    return names


def _index(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    member = _member(archive, name)
    if member.file_size > _MAX_INDEX_BYTES:
        raise ValueError(f"{name!r} is far too large")
    return ElementTree.fromstring(_read(archive, member).lstrip())


def _member(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    # Many packers store names in UTF-8 without the flag that says so.
    for spelling in (name, name.encode().decode("cp437")):
        with suppress(KeyError):
            return archive.getinfo(spelling)
    raise ValueError(f"it lacks {name!r}")


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(member.file_size)  # the size that was checked, whatever it unpacks to
