"""Bytes to text."""

import codecs
import re
from typing import NamedTuple

import chardet

from wordpaths.errors import InputError

UNDECODABLE = "\ufffd"

# Each of the multi-byte ones reads its older forms too: GBK, Big5, Shift JIS, EUC-JP and EUC-KR.
DETECTED_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
    "cp1252",
)
# In the languages of these, one letter in twenty or more is beyond ASCII. An English book's
# handful of accents would fit them as well as it fits its own.
ACCENTED_ENCODINGS = ("cp1250", "iso8859-2", "cp1251", "koi8-r", "cp1254")
# Windows writes € in GBK and Big5 with bytes that the standards, and so Python, do not have.
_EURO = {"gb18030": b"\x80", "gbk": b"\x80", "big5hkscs": b"\xa3\xe1", "big5": b"\xa3\xe1"}

_CONTEXT = 40  # bytes of ASCII on either side of the others
_ASCII_STRETCH = re.compile(rb"[\x00-\x7f]{%d,}" % (2 * _CONTEXT + 2))
_SAMPLE = re.compile(rb"(?:[\x00-\x7f]*+[\x80-\xff]){0,1500}+[\x00-\x7f]{0,2000}")
_EURO_AFTER_PAIRS = re.compile(
    rb"(?:(?<![\x80-\xff])|(?<=\x80)|(?<=\xa3\xe1))((?:[\x81-\xfe][\x80-\xfe])*?)(?:\x80|\xa3\xe1)"
)
_ASCII = bytes(range(0x80))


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
        text = data.decode(encoding, "wordpaths").removeprefix("\ufeff")
    except LookupError, UnicodeError:
        raise InputError(
            f"{encoding!r} is not the name of a text encoding. "
            "Use one such as utf-8, gb18030, big5 or cp1252, or leave `encoding` empty."
        ) from None
    return Decoded(text.replace(UNDECODABLE, ""), encoding, text.count(UNDECODABLE))


def _euro_or_undecodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if (euro := _EURO.get(error.encoding)) and error.object.startswith(euro, error.start):
        return "€", error.start + len(euro)
    return UNDECODABLE, error.end


codecs.register_error("wordpaths", _euro_or_undecodable)


def _detect(data: bytes) -> str:
    is_accented = len(data.translate(None, _ASCII)) > 0.015 * len(data)
    encoding = chardet.detect(
        _sample(data),
        include_encodings=DETECTED_ENCODINGS + ACCENTED_ENCODINGS * is_accented,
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
        kept = _CONTEXT + len(stretch[0]) % 2  # by an even number of bytes, to keep UTF-16 in step
        is_last = stretch.end() == len(data)  # and may be closed by a control character
        return (
            stretch[0][: kept + _CONTEXT] if is_last else stretch[0][:kept] + stretch[0][-_CONTEXT:]
        )

    if data.isascii():
        return data[:2048]
    sample = next(_SAMPLE.finditer(_ASCII_STRETCH.sub(shortened, data, count=2000)))[0]
    as_utf_8 = sample.decode(errors="ignore").encode()
    if len(sample) - len(as_utf_8) < 0.1 * len(as_utf_8.translate(None, _ASCII)):
        return as_utf_8  # which it is, but for a few bad bytes
    return _EURO_AFTER_PAIRS.sub(rb"\1 ", sample)
