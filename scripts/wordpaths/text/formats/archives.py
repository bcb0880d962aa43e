"""The files in a zip or a folder, within the limits of a book."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.text.formats.files import files_under, in_natural_order, is_clutter
from wordpaths.text.settings import MAX_BOOK_BYTES, MAX_BOOK_FILES

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError)


class Archive:
    """`what` names it in messages. One inside another shares that one's allowance."""

    def __init__(self, source: bytes | Path, what: str, outer: Archive | None = None) -> None:
        self.what, self.outermost, self.unpacked = what, outer or self, 0
        with self.refusing_damage():
            members = _in_folder(source) if isinstance(source, Path) else self._in_zip(source)
            self.members = dict(members)
        if len(self.members) > MAX_BOOK_FILES:
            raise InputError(
                f"this {what} is over the limit of {MAX_BOOK_FILES:,} files. Split it into volumes."
            )

    def __contains__(self, name: str) -> bool:
        return name in self.members

    def chapters(self) -> list[str]:
        names = (name for name in self.members if not any(map(is_clutter, name.split("/"))))
        return in_natural_order(names)

    def read(self, name: str) -> bytes:
        if name not in self.members:
            raise self.broken(f"it lacks {name!r}")
        size, open_member = self.members[name]
        self.outermost.unpacked += size
        if self.outermost.unpacked > MAX_BOOK_BYTES:
            raise InputError(
                f"unpacked, this {self.what} is over the limit of {MAX_BOOK_BYTES // 10**6} MB. "
                "Split it into volumes."
            )
        with self.refusing_damage(), open_member() as stream:
            return bytes(stream.read(size))  # the size that was checked, whatever it unpacks to

    def broken(self, cause: object) -> InputError:
        return InputError(f"this {self.what} is broken ({cause}). Use a sound copy.")

    def encrypted(self) -> InputError:
        return InputError(f"this {self.what} is encrypted. Use a copy without DRM or a password.")

    @contextmanager
    def refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except _DAMAGE as error:
            raise self.broken(error) from None

    def _in_zip(self, data: bytes) -> Iterator[Member]:
        archive = zipfile.ZipFile(io.BytesIO(data))
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise self.encrypted()
            if not member.is_dir():
                yield _name_of(member), (member.file_size, partial(archive.open, member))


type Member = tuple[str, tuple[int, partial]]


def _in_folder(folder: Path) -> Iterator[Member]:
    for path in files_under(folder):
        yield path.relative_to(folder).as_posix(), (path.stat().st_size, partial(open, path, "rb"))


def _name_of(member: zipfile.ZipInfo) -> str:
    """Many packers store names in UTF-8 without the flag that says so."""
    if member.flag_bits & 0x800:
        return member.filename
    return member.filename.encode("cp437", "replace").decode(errors="backslashreplace")
