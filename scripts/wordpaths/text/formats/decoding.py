"""Bytes to text."""

import re
from typing import NamedTuple

import chardet

from wordpaths.errors import InputError

UNDECODABLE = "\ufffd"

# GB18030 reads GBK too, and Big5-HKSCS reads Big5. Shift JIS is here so that a Japanese book is
# refused as such. Other one-byte encodings accept any bytes, so they would take every damaged file.
DETECTED_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp932", "cp1252"),
)

_ASCII_STRETCH = re.compile(rb"[\x00-\x7f]{8,}")
_SAMPLE_BYTES = 2048


class Decoded(NamedTuple):
    text: str
    encoding: str
    undecodable: int


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of `data`, without the bytes that its encoding (detected unless given) lacks.

    The message of an InputError leaves it to the caller to name the file.
    """
    encoding = encoding or _detect(data)
    try:
        text = data.decode(encoding, "replace").removeprefix("\ufeff")
    except LookupError, UnicodeError:
        raise InputError(
            f"{encoding!r} is not the name of a text encoding. "
            "Use one such as utf-8, gb18030, big5 or cp1252, or leave `encoding` empty."
        ) from None
    return Decoded(text.replace(UNDECODABLE, ""), encoding, text.count(UNDECODABLE))


def _detect(data: bytes) -> str:
    encoding = chardet.detect(
        _sample(data),
        max_bytes=_SAMPLE_BYTES,
        include_encodings=DETECTED_ENCODINGS,
        no_match_encoding="utf-8",
        prefer_superset=False,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise InputError("this is a binary file, not text. Save it as UTF-8 text, or remove it.")
    return encoding


def _sample(data: bytes) -> bytes:
    """The first bytes that tell encodings apart. One bad byte makes chardet rule an encoding out,
    and much ASCII outvotes a few Chinese titles, so it is shown little else.
    """

    def shortened(stretch: re.Match[bytes]) -> bytes:
        kept = 3 + len(stretch[0]) % 2  # by an even number of bytes, to keep UTF-16 in step
        end = stretch[0][kept : kept + 3] if stretch.end() == len(data) else stretch[0][-3:]
        return stretch[0][:kept] + end

    return data if data.isascii() else _ASCII_STRETCH.sub(shortened, data, count=_SAMPLE_BYTES)
