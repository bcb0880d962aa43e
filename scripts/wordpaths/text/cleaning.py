"""Removes what is in a file but is no text at all, and what the user's patterns match."""

import html
import unicodedata
from collections.abc import Sequence
from functools import partial
from html.entities import html5

import regex

from wordpaths.errors import InputError
from wordpaths.text.formats.tags import BLOCK_TAGS
from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import PAGE_BREAK, SOFT_BREAK
from wordpaths.text.paratext.gutenberg import strip_gutenberg
from wordpaths.text.paratext.intruders import INTRUDERS, Intruder
from wordpaths.text.paratext.pages import without_running_heads

_GONE = "\0"  # holds the place of what was dropped, until lines with nothing else are removed
_SPACE = r"[^\S\n]*+"

_LINE_END = regex.compile(r"\r\n?|[\v\x85\u2028\u2029]")
_FORM_FEED = regex.compile(r"\n?\f\n?")
# Emoji need joiners, their selector and tag characters; tokens.py drops the stray ones.
_INVISIBLE = regex.compile(
    r"(?V1)\xad\n?|\x1b\[[0-9;]*m|[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]"
    r"--[\t\n\f\u200d\ufe0f\U000e0020-\U000e007f]]"
)

_INLINE_TAGS = (
    "a|b|big|body|br|cite|code|em|font|head|html|i|img|link|meta|s|sc|small|span|strong|sub|sup|u"
)
_ATTRIBUTES = r"(?:\s+[\w:-]+\s*=[^<>]{0,500})"
_TAG = regex.compile(
    r"(?is)<(?:!--.{0,2000}?-->|(script|style)\b[^<>]{0,500}>.{0,10000}?</\1>"
    r"|sup>\[?(?P<mark>\d{1,3})\]?</sup>"
    rf"|/?(?P<name>{_INLINE_TAGS}|{'|'.join(BLOCK_TAGS)}){_ATTRIBUTES}?\s*/?>(?P<eol>\n?)"
    rf"|/[a-z][a-z0-9:]*>|[a-z][a-z0-9:_]*(?:{_ATTRIBUTES}|\s*/[a-z]*)>)"
)
_ENTITY = regex.compile(r"&(?:amp;)*(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z0-9]+;|nbsp)")
_CUT_MARKUP = regex.compile(r"(&[#\w]{0,8}|<[^<>\n]{0,99})(\n\n?)([#\w]{0,8};|[^<>]{0,99}>)")
_RULE_LINE = regex.compile(rf"\n{_SPACE}[-=*_~—─━＝＊※☆★]{{5,}}+{_SPACE}(?=\n)")
_EMPTIED_LINE = regex.compile(rf"\n{_SPACE}{_GONE}(?:[^\S\n]|{_GONE})*+(?=\n)")


def compile_patterns(patterns: Sequence[str]) -> list[regex.Pattern[str]]:
    try:
        return [regex.compile(pattern, regex.MULTILINE) for pattern in patterns]
    except regex.error as error:
        raise InputError(
            f"{error.pattern!r} in `drop_patterns` is not a regular expression ({error.msg}). "
            "Put a backslash before each of ()[]*+?. that stands for itself."
        ) from None


def clean(text: str, user_patterns: list[regex.Pattern[str]], left_out: LeftOut) -> str:
    """The text in NFC with LF line ends, without the paratext that shows in its lines."""

    def dropped(why: Why, found: str) -> str:
        left_out.add(why, found.replace(_GONE, ""))
        return _GONE if found else ""

    def unless_text(intruder: Intruder, match: regex.Match[str]) -> str:
        if not intruder.is_one(match[0]):
            return match[0]
        return "\n" * match[0].startswith("\n") + dropped(intruder.why, match[0])

    text = _CUT_MARKUP.sub(_uncut, _LINE_END.sub("\n", text.replace("\r\n", "\n")))
    text = _ENTITY.sub(_entity_as_text, _TAG.sub(_tag_as_text, text))
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if left_out.body_only:
        text = strip_gutenberg(text, left_out)
    if PAGE_BREAK in text:
        text = _FORM_FEED.sub(f"\n{PAGE_BREAK}\n", text)
    for pattern in user_patterns:
        text = pattern.sub(lambda match: dropped(Why.PATTERN, match[0]), text)
    text = f"\n{text}\n"  # patterns that start at a line end are found far faster than with ^
    for intruder in INTRUDERS if left_out.body_only else ():
        text = intruder.pattern.sub(partial(unless_text, intruder), text)
    text = _RULE_LINE.sub("\n", text)
    if _GONE in text:
        text = _EMPTIED_LINE.sub(f"\n{SOFT_BREAK}", text).replace(_GONE, "")
    if left_out.body_only:
        text = without_running_heads(text, left_out)
    return text.replace(PAGE_BREAK, SOFT_BREAK)


def _uncut(cut: regex.Match[str]) -> str:
    """Moves a wrap that fell inside a tag or an entity to its end."""
    whole = cut[1] + cut[3]
    return whole + cut[2] if _TAG.fullmatch(whole) or whole[1:] in html5 else cut[0]


def _tag_as_text(tag: regex.Match[str]) -> str:
    name = (tag["name"] or "").lower()
    if tag["mark"]:
        return f"[{tag['mark']}]"
    if name == "br":
        return "\n"
    return "\n\n" if name in BLOCK_TAGS else tag["eol"] or ""


def _entity_as_text(entity: regex.Match[str]) -> str:
    name = entity[1]
    if name.startswith("#"):
        return html.unescape(f"&{name}")
    return html5.get(name, entity[0].replace("&amp;", "&"))
