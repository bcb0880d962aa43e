"""From paragraphs to words and marks."""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

import regex

from wordpaths.text.languages.abbreviations import without_abbreviation_stops
from wordpaths.text.marks import (
    ANY_EMOJI,
    ELLIPSIS,
    EMOJI,
    PARAGRAPH,
    SENTENCE_ENDS,
    is_emoji,
    is_mark,
    mark_of,
    plain_form,
)

Segmenter = Callable[[str], Iterable[str]]

_EMOJI_PARTS = r"[\u200d\ufe0f\U000e0020-\U000e007f]"
_STRAY_EMOJI_PART = regex.compile(
    rf"{_EMOJI_PARTS}(?<!(?![#*0-9])\p{{Emoji}}{_EMOJI_PARTS}{{1,12}})(?!\u20e3)"
)
# Compatibility forms: full-width letters, ligatures, radicals, and the shapes of marks.
_VARIANT = regex.compile(
    r"(?V1)[[[\p{NFKC_QC=N}⋯᠁∶•‧・]&&[\p{L}\p{Nd}\p{P}\p{Sm}\p{Sk}\p{Radical}]]--…](?!\ufe0f)"
)
_UNDERSCORES = regex.compile(r"_+")
_APOSTROPHE = regex.compile(r"[’‘ʼ`´]")
_NUMERALS = "一二三四五六七八九〇○"


def _piece_pattern(presegmented: bool) -> regex.Pattern[str]:
    letter = r"[[\p{L}\p{Nd}]--[ʼℹ]]" if presegmented else r"[[\p{L}\p{Nd}]--[\p{Han}ʼℹ]]"
    part = rf"{letter}[{letter}[\p{{M}}--[\ufe0f\u20e3]]]*(?!\ufe0f?\u20e3)"
    joint = r"(?:[-‐‑'’‘ʼ`´]|(?<=\d)(?:[.:](?=\d)|,(?=\d{3}(?!\d))))"
    address = r"(?:https?://|www\.)[\-A-Za-z0-9._~/?#=&%+:]*[A-Za-z0-9/]"
    initials = rf"[A-Za-z](?:\.[A-Za-z](?!{letter}))++"
    # jieba knows neither zero, and would take a year such as 一九〇五 apart.
    year = rf"[一二三四五六七八九]{{1,3}}[〇○][{_NUMERALS}]*+"
    han = rf"(?:[[\p{{Han}}&&\p{{L}}]--[{_NUMERALS}]]++|(?!{year})[一二三四五六七八九])++"
    return regex.compile(
        rf"(?V1)(?:{address}|{initials}|{year}|{part})(?:{joint}{part})*+|(?P<han>{han})"
        rf"|{EMOJI}|{ELLIPSIS}|[\-‐‑‒–—―−─━]++|[\p{{P}}\p{{S}}ʼ]"
    )


def fold_variants(text: str) -> str:
    """The text with one form for each letter, digit and mark, and no underscores for italics."""
    text = _VARIANT.sub(lambda match: plain_form(match[0]), _STRAY_EMOJI_PART.sub("", text))
    return _UNDERSCORES.sub(lambda match: "" if len(match[0]) == 1 else "—", text)


class Tokeniser:
    """Takes paragraphs from `fold_variants`. `segment` cuts a run of Chinese characters into words
    (None if spaces have done so), and `fixed_words` are kept whole though they are not such runs.
    """

    def __init__(
        self, marks: frozenset[str], segment: Segmenter | None, fixed_words: Iterable[str] = ()
    ) -> None:
        self.marks = marks
        self.segment = segment
        self.pieces = _piece_pattern(presegmented=segment is None).finditer
        self.token_of = cache(self._token_of)
        words = list(fixed_words)
        self.fixed = None
        if words:
            inside_word = r"(?<=[A-Za-z0-9])(?=[A-Za-z0-9])"
            self.fixed = regex.compile(
                rf"(\L<words>)(?<!{inside_word}\1)(?!{inside_word})", words=words
            )

    def tokens(self, paragraph: str) -> list[str]:
        tokens: list[str] = []
        paragraph = without_abbreviation_stops(paragraph)
        for index, text in enumerate(self.fixed.split(paragraph) if self.fixed else [paragraph]):
            if index % 2:
                tokens.append(sys.intern(text.lower()))
                continue
            for piece in self.pieces(text):
                if piece.lastgroup and self.segment:
                    tokens += map(sys.intern, self.segment(piece[0]))
                elif token := self.token_of(piece[0]):
                    tokens.append(token)
        if tokens and tokens[-1] not in SENTENCE_ENDS and PARAGRAPH in self.marks:
            tokens.append(PARAGRAPH)
        return tokens

    def _token_of(self, piece: str) -> str | None:
        if piece != "ʼ" and not is_mark(piece):
            word = _APOSTROPHE.sub("'", piece.lower()).replace("‐", "-").replace("○", "〇")
            return sys.intern(unicodedata.normalize("NFC", word))
        mark = mark_of(piece)
        is_chosen = mark in self.marks or (ANY_EMOJI in self.marks and is_emoji(mark))
        return sys.intern(mark) if is_chosen and mark != PARAGRAPH else None
