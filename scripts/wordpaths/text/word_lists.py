"""Reads a user's list of words."""

from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.text.decoding import decode
from wordpaths.text.garbling import refuse_garbled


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
