"""The text of Aozora Bunko's files, without ruby readings and typesetting notes."""

from contextlib import suppress

import regex

from wordpaths.text.left_out import LeftOut, Why

_MARKUP = regex.compile(r"［＃|《[\p{Hiragana}\p{Katakana}ー]+》")
_KANA = regex.compile(r"\p{Hiragana}")
_HEADER = regex.compile(r"\A(?:.{0,200}\n){1,20}?-{20,}\n【(?:.*\n){1,60}?-{20,}\n")
_COLOPHON = regex.compile(r"\n底本[：:](?:.*\n?){1,200}\Z")
_NOTE = regex.compile(r"※?［＃(?:[^［］\n]|［[^［］\n]*］)*+］")
_RUBY = regex.compile(r"《[^《》\n]*》|｜")
_CODE = regex.compile(r"U\+([0-9A-F]{4,5})|(?<![\d-])([12])-(\d\d?)-(\d\d?)")
_REPEAT = regex.compile(r"／(″)?＼(?<=(\w)(\w)／″?＼)")
_MISSING = "〓"


def is_aozora(text: str) -> bool:
    return ("［＃" in text or "《" in text) and bool(_KANA.search(text) and _MARKUP.search(text))


def aozora_text(text: str, left_out: LeftOut) -> str:
    for pattern, why in ((_HEADER, Why.TITLE_PAGE), (_COLOPHON, Why.NOTICE)):
        if (found := pattern.search(text)) and left_out.takes(why, found[0]):
            text = text[: found.start()] + text[found.end() :]
    return _REPEAT.sub(_repeated, _NOTE.sub(_character, _RUBY.sub("", text)))


def _character(note: regex.Match[str]) -> str:
    """A note after ※ stands for a character that Shift JIS lacks, and mostly gives its code."""
    if not note[0].startswith("※"):
        return ""
    if not (code := _CODE.search(note[0])):
        return _MISSING
    if code[1]:
        return chr(int(code[1], 16))
    with suppress(ValueError):
        position = bytes([0xA0 + int(code[3]), 0xA0 + int(code[4])])
        return (b"\x8f" * (code[2] == "2") + position).decode("euc_jis_2004")
    return _MISSING


def _repeated(sign: regex.Match[str]) -> str:
    """The tall iteration mark is taken to repeat two characters, as it nearly always does."""
    return sign[2] + "\u3099" * bool(sign[1]) + sign[3]
