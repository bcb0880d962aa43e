"""Removes what is in a file but is not the book's text, and counts it."""

import html
import unicodedata
from collections.abc import Callable, Sequence
from html.entities import html5

import regex

from wordpaths.errors import InputError
from wordpaths.text.formats.markup import BLOCK_TAGS
from wordpaths.text.gutenberg import strip_gutenberg
from wordpaths.text.lines import SOFT_BREAK

_GONE = "\0"  # holds the place of what was dropped, until lines with nothing else are removed
_SPACE = r"[^\S\n]*+"

_LINE_END = regex.compile(r"\r\n?|[\v\x85\u2028\u2029]")
_FORM_FEED = regex.compile(r"\n?\f\n?")
# Emoji need joiners, their selector and tag characters; tokens.py drops the stray ones.
_INVISIBLE = regex.compile(
    r"(?V1)\xad\n?|\x1b\[[0-9;]*m|[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]"
    r"--[\t\n\f\u200d\ufe0f\U000e0020-\U000e007f]]"
)
_MISSING_CHARACTER = regex.compile(r"[\p{Co}□■〓]")

_INLINE_TAGS = "a|b|big|br|cite|code|em|font|head|i|img|link|meta|s|sc|small|span|strong|sub|sup|u"
_ATTRIBUTES = r"(?:\s+[\w:-]+\s*=[^<>]{0,500})"
_TAG = regex.compile(
    r"(?is)<(?:!--.{0,2000}?-->|(script|style)\b[^<>]{0,500}>.{0,10000}?</\1>"
    rf"|/?(?P<name>{_INLINE_TAGS}|{'|'.join(sorted(BLOCK_TAGS))}){_ATTRIBUTES}?\s*/?>(?P<eol>\n?)"
    rf"|/[a-z][a-z0-9:]*>|[a-z][a-z0-9:_]*(?:{_ATTRIBUTES}|\s*/[a-z]*)>)"
)
_ENTITY = regex.compile(r"&(?:amp;)*(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z0-9]+;|nbsp)")
_CUT_MARKUP = regex.compile(r"(&[#\w]{0,8}|<[^<>\n]{0,99})(\n\n?)([#\w]{0,8};|[^<>]{0,99}>)")

_PAGE = r"(?:(?:page|pg\.?|p\.) ?\d{1,5}(?: ?(?:of|/) ?\d{1,5})?|第 ?\d{1,5} ?[页頁])"
_PAGE_LINE = regex.compile(
    rf"(?im)^{_SPACE}(?:[-=—_*\[(<【（ ]*+{_PAGE}[-=—_*\])>】） ]*+|[-—] ?\d{{1,4}} ?[-—]){_SPACE}$"
)
_PAGE_IN_LINE = regex.compile(r"(?i)\[(?:page|pg\.?) ?[\divxlc]{1,8}\]|\{\d{1,4}\}")
_NOTE_NUMBER = regex.compile(r"\[\^?\d{1,3}\]|〔\d{1,3}〕")
_EDITORIAL = regex.compile(
    r"(?i)\[(?:illustration|transcriber['’]?s?\s+notes?)\b(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,2000}\]"
)
_RULE = rf"{_SPACE}[-=*_~—─━＝＊※☆★]{{5,}}+{_SPACE}"
_RULE_LINE = regex.compile(rf"(?m)^{_RULE}$")
_FENCED_BLOCK = regex.compile(
    rf"(?im)^{_RULE}\n(?=(?:.{{1,120}}\n){{0,11}}?.{{0,120}}?(?:https?://|www\.))"
    rf"(?:.{{1,120}}\n){{1,12}}?{_RULE}$"
)
_MENU_LINE = regex.compile(r"(?m)^(?:[^|\n\p{P}]{1,12}\|){5,}+[^|\n\p{P}]{0,12}$")
_SHORT_DOTTED_LINE = regex.compile(r"(?m)^(?=.{0,40}?[.．。])[^\n\p{Han}]{6,200}+$")
_CUT_ADDRESS = regex.compile(
    rf"(?im)^{_SPACE}(?:[wｗ] ?[wｗ]|http)[^\n\p{{Han}}]{{4,60}}\n\n?[^\n\p{{Han}}]{{1,40}}$"
)
_DOMAIN = r"(?:[a-z0-9-]+\.)+(?:com|net|org|cn|tw|hk|cc|info|edu|gov|io)"
_ADDRESS = regex.compile(rf"(?:https?://|www\.)[!-~]+|{_DOMAIN}(?:/[!-~]*)?")
_SPACED_ADDRESS = regex.compile(rf"(?:https?://|www\.){_DOMAIN}/?")
_EMPTIED_LINE = regex.compile(rf"(?m)^{_SPACE}{_GONE}(?:[^\S\n]|{_GONE})*+$")


def compile_patterns(patterns: Sequence[str]) -> list[regex.Pattern[str]]:
    try:
        return [regex.compile(pattern, regex.MULTILINE) for pattern in patterns]
    except regex.error as error:
        raise InputError(
            f"{error.pattern!r} in `drop_patterns` is not a regular expression ({error.msg}). "
            "Put a backslash before each of ()[]*+?. that stands for itself."
        ) from None


def clean(text: str, user_patterns: list[regex.Pattern[str]]) -> tuple[str, dict[str, int]]:
    """The text in NFC with LF line ends, and how much of each kind of thing was dropped."""
    counts: dict[str, int] = {}

    def replace(
        kind: str, pattern: regex.Pattern[str], new: Callable[[regex.Match[str]], str] = _gone
    ) -> None:
        def counted(match: regex.Match[str]) -> str:
            replacement = new(match)
            counts[kind] += replacement != match[0]
            return replacement

        nonlocal text
        counts.setdefault(kind, 0)
        text = pattern.sub(counted, text)

    text = _CUT_MARKUP.sub(_uncut, _LINE_END.sub("\n", text))
    replace("dropped_tags", _TAG, _tag_as_text)
    replace("entities", _ENTITY, _entity_as_text)
    replace("dropped_invisible", _INVISIBLE, lambda _: "")
    text = unicodedata.normalize("NFC", text)
    book = strip_gutenberg(text)
    counts["dropped_gutenberg"] = _visible_length(text) - _visible_length(book)
    text = _FORM_FEED.sub(f"\n{SOFT_BREAK}\n", book)
    counts["dropped_by_patterns"] = 0
    for pattern in user_patterns:
        replace("dropped_by_patterns", pattern)
    replace("dropped_banners", _FENCED_BLOCK)
    replace("dropped_banners", _MENU_LINE)
    replace("dropped_web_addresses", _CUT_ADDRESS, _unless_address)
    replace("dropped_web_addresses", _SHORT_DOTTED_LINE, _unless_address)
    replace("dropped_page_markers", _PAGE_LINE)
    replace("dropped_page_markers", _PAGE_IN_LINE)
    replace("dropped_note_numbers", _NOTE_NUMBER)
    replace("dropped_editorial_notes", _EDITORIAL)
    text = _EMPTIED_LINE.sub(SOFT_BREAK, _RULE_LINE.sub("", text)).replace(_GONE, "")
    counts["missing_characters"] = sum(1 for _ in _MISSING_CHARACTER.finditer(text))
    return text, counts


def _gone(match: regex.Match[str]) -> str:
    return _GONE if match[0] else ""


def _visible_length(text: str) -> int:
    return len(text) - text.count(" ") - text.count("\n")


def _uncut(cut: regex.Match[str]) -> str:
    """Moves a wrap that fell inside a tag or an entity to its end."""
    whole = cut[1] + cut[3]
    return whole + cut[2] if _TAG.fullmatch(whole) or whole[1:] in html5 else cut[0]


def _tag_as_text(tag: regex.Match[str]) -> str:
    name = (tag["name"] or "").lower()
    if name == "br":
        return "\n"
    return "\n\n" if name in BLOCK_TAGS else tag["eol"] or ""


def _entity_as_text(entity: regex.Match[str]) -> str:
    name = entity[1]
    if name.startswith("#"):
        return html.unescape(f"&{name}")
    return html5.get(name, entity[0].replace("&amp;", "&"))


def _unless_address(line: regex.Match[str]) -> str:
    """Sites disguise their address with spaces and full-width letters."""
    plain = unicodedata.normalize("NFKC", line[0]).lower().replace("。", ".").strip(" \t()[]<>【】")
    is_address = _ADDRESS.fullmatch(plain) or _SPACED_ADDRESS.fullmatch("".join(plain.split()))
    return _GONE if is_address else line[0]
