"""What kind of line a paragraph is: a heading, prose, or a publisher's."""

from collections.abc import Callable
from functools import cache

import regex

from wordpaths.text.languages.rules import in_any_language
from wordpaths.text.numerals import HAN_NUMERAL, ROMAN_NUMERAL

_DENSE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_NUMBER = rf"(?:\d{{1,3}}|{ROMAN_NUMERAL})(?!\w)"
_CHAPTER = rf"(?i:{'|'.join(in_any_language('chapters'))})(?!\w)"
_WORD_AS_NUMBER = r"(?i:the )?\p{L}+(?:-\p{L}+)?"
_AFTER_NUMBER = r"(?=\.?$|\. | ?[:—–]|\.?--| - )"
NUMBERING = regex.compile(
    rf"{_CHAPTER}\.? (?:{_NUMBER}|{_WORD_AS_NUMBER}{_AFTER_NUMBER})"
    rf"|(?:{_NUMBER}\.?|(?=\p{{Lu}})\p{{L}}+) {_CHAPTER}{_AFTER_NUMBER}"
    rf"|第 ?(?:\d+|{HAN_NUMERAL}) ?[回章节節卷巻部篇編集幕話话]|[卷巻]之?{HAN_NUMERAL}(?!\w)"
    rf"|제 ?\d+ ?[장부화편]|(?:[(（]|- )?(?:{_NUMBER}|{HAN_NUMERAL})(?:[)）.．、]| -)?$"
    rf"|{_NUMBER}[.)](?= ?[^\p{{Ll}}\d])|{HAN_NUMERAL}[ 、]"
)
_SENTENCE_END = regex.compile(r"""[.!?…。．！？:：—-][ ”’“«»」』"')）_*]*$""")
SPEECH = regex.compile(r"""[-–—“‘„«»"'「『]""")
_CLAUSE_END = regex.compile("[，。、；！？．]")
ADDRESS = regex.compile(r"(?i)https?://|www\.|\w\.(?:com|net|org)\b")
_LONGEST_HEADING = 160


def weight(text: str) -> int:
    """Its length in letters or their worth."""
    return len(text) * (3 if _DENSE.search(text, endpos=20) else 1)


def plain(text: str) -> str:
    """In the form in which the lists of words are."""
    return text.replace("İ", "i").lower().replace("’", "'")


@cache
def _any_of(*fields: str) -> str:
    words = sorted(in_any_language(*fields), key=len, reverse=True)
    return "|".join(regex.escape(word, literal_spaces=True) for word in words)


@cache
def mentions(*fields: str) -> Callable[[str], bool]:
    """The test for a text with any of these words, of any language, in it."""
    pattern = regex.compile(rf"(?<!\p{{Cased}})(?:{_any_of(*fields)})")
    return lambda text: bool(pattern.search(plain(text)))


@cache
def opens_with(*fields: str) -> Callable[[str], bool]:
    pattern = regex.compile(rf"[\[(（【_*]*(?:{_any_of(*fields)})(?!\p{{Cased}})")
    return lambda text: bool(pattern.match(plain(text[:60])))


@cache
def is_one_of(*fields: str) -> Callable[[str], bool]:
    words = {word.replace(" ", "") for word in in_any_language(*fields)}
    return lambda text: (
        len(text) < 60 and plain(text).replace(" ", "").strip(".:：【】[]_*") in words
    )


def is_heading(paragraph: str) -> bool:
    """Of a chapter or a preface. One that is only a title cannot be told from other lines."""
    if weight(paragraph) > _LONGEST_HEADING:
        return False
    is_preface = is_one_of("prefaces") if is_prose(paragraph) else opens_with("prefaces")
    return bool(NUMBERING.match(paragraph) or is_preface(paragraph))


def is_prose(paragraph: str) -> bool:
    """A sentence or more, as against a title, a name or a line of a list."""
    if paragraph.isupper():
        return False
    if weight(paragraph) > _LONGEST_HEADING or _CLAUSE_END.search(paragraph):
        return True
    is_sentence = SPEECH.match(paragraph) or not is_in_title_case(paragraph)
    return bool(is_sentence and _SENTENCE_END.search(paragraph[-8:]))


def is_in_title_case(line: str) -> bool:
    long = [word for word in regex.findall(r"\p{L}[\p{L}'’]*", line)[1:] if len(word) > 3]
    return bool(long) and all(word[0].isupper() for word in long)
