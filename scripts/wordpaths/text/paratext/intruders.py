"""Lines and insertions that are known by their form alone."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import regex

from wordpaths.text.languages.rules import in_any_language
from wordpaths.text.left_out import Why

_SPACE = r"[^\S\n]*+"
_RULE = rf"{_SPACE}[-=*_~—─━＝＊※☆★]{{5,}}+{_SPACE}"
_PAGE = r"(?:(?:page|pg\.?|p\.) ?\d{1,5}(?: ?(?:of|/) ?\d{1,5})?|第 ?\d{1,5} ?[页頁])"
_BRACKETED = r"\b(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,6000}+\]"
_GLOSSED = "|".join(in_any_language("glossed"))
_DOMAIN = r"(?:[a-z0-9-]+\.)+(?:com|net|org|cn|tw|hk|cc|info|edu|gov|io|ru)"
_ADDRESS = regex.compile(rf"(?:https?://|www\.)[!-~]+|{_DOMAIN}(?:/[!-~]*)?")
_SPACED_ADDRESS = regex.compile(rf"(?:https?://|www\.){_DOMAIN}/?")


class Intruder(NamedTuple):
    why: Why
    pattern: regex.Pattern[str]
    is_one: Callable[[str], bool] = bool


def _lines(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"\n(?i:{pattern})(?=\n)")


def _is_address(line: str) -> bool:
    """Sites disguise their address with spaces and full-width letters."""
    plain = unicodedata.normalize("NFKC", line).lower().replace("。", ".").strip(" \t\n()[]<>【】")
    return bool(_ADDRESS.fullmatch(plain) or _SPACED_ADDRESS.fullmatch("".join(plain.split())))


_BANNER = (
    rf"{_RULE}\n(?=(?:.{{1,120}}\n){{0,11}}?.{{0,120}}?(?:https?://|www\.))"
    rf"(?:.{{1,120}}\n){{1,12}}?{_RULE}"
)
_MENU = r"(?:[^|\n\p{P}]{1,12}+\|){5,}+[^|\n\p{P}]{0,12}"
_CUT_ADDRESS = rf"{_SPACE}(?:[wｗ] ?[wｗ]|http)[^\n\p{{Han}}]{{4,60}}\n\n?[^\n\p{{Han}}]{{1,40}}"
_DOTTED_LINE = r"(?=[^\n.．。]{0,40}+[.．。])[^\n\p{Han},;!]{6,200}+"
_PAGE_LINE = (
    rf"{_SPACE}(?:[-=—_*\[(<【（ ]*+{_PAGE}[-=—_*\])>】） ]*+|[-–—] ?\d{{1,4}} ?[-–—]){_SPACE}"
)
INTRUDERS = (
    Intruder(Why.WATERMARK, _lines(_BANNER)),
    Intruder(Why.CONTENTS, _lines(_MENU)),
    Intruder(Why.WATERMARK, _lines(_CUT_ADDRESS), _is_address),
    Intruder(Why.WATERMARK, _lines(_DOTTED_LINE), _is_address),
    Intruder(Why.PAGE_FURNITURE, _lines(_PAGE_LINE)),
    Intruder(Why.PAGE_FURNITURE, regex.compile(r"\[(?i:(?:page|pg\.?) ?[\divxlc]{1,8})\]")),
    Intruder(Why.NOTE, regex.compile(rf"\[(?i:footnote|sidenote){_BRACKETED}")),
    # An editor's translation, which ends with the language that it is from: [Farewell (fr.)]
    Intruder(Why.NOTE, regex.compile(rf"\[[^\[\]]{{1,300}}?\((?:{_GLOSSED})\.\)\.?\]")),
    Intruder(
        Why.EDITORIAL,
        regex.compile(rf"\[(?i:illustration|transcriber['’]?s?\s+notes?){_BRACKETED}"),
    ),
)
