"""From paragraphs to words and marks."""

import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

import regex

from wordpaths.text.intervals import WORD, outline_of
from wordpaths.text.languages.rules import Rules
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
type Piece = tuple[Sequence[str], str]  # tokens, and their outline

# A segmenter's time grows as the square of a run. No punctuated book has one this long.
LONGEST_RUN = 1000
_NUMERALS = "一二三四五六七八九〇○"
# jieba knows neither zero, and would take a year such as 一九〇五 apart.
_YEAR = rf"[一二三四五六七八九]{{1,3}}[〇○][{_NUMERALS}]*+"
HAN = r"[\p{Han}&&\p{L}]"
UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}ー〆]&&[\p{L}\p{M}]]"

_EMOJI_PARTS = r"[\u200d\ufe0f\U000e0020-\U000e007f]"
_STRAY_EMOJI_PART = regex.compile(
    rf"{_EMOJI_PARTS}(?<!(?![#*0-9])\p{{Emoji}}{_EMOJI_PARTS}{{1,12}})(?!\u20e3)"
)
# Compatibility forms: full-width letters, ligatures, radicals, and the shapes of marks.
_VARIANT = regex.compile(
    r"(?V1)[^\x00-\x7f]"
    r"(?<=[[[\p{NFKC_QC=N}⋯᠁∶•‧・]&&[\p{L}\p{Nd}\p{P}\p{Sm}\p{Sk}\p{Radical}]]--…])(?!\ufe0f)"
)
_RAISED_ENDING = regex.compile(r"\.(?=[ºª])")  # 1.º, Sr.ª
_COMMAS_AS_QUOTE = regex.compile(r",,(?<!\S,,)(?=\w)")
_OLD_UMLAUT = "\u0364"  # a small e above the vowel
_PLAIN_LETTERS_END = "\u0530"  # of Latin, Greek and Cyrillic
_CLOSING = frozenset(",.;:!?")
_UNDERSCORES = regex.compile(r"_+")
_APOSTROPHE = regex.compile(r"[’‘ʼ`´]")
_ELLIPSIS = regex.compile(ELLIPSIS)


@lru_cache(20)
def _piece_pattern(unspaced: str, elided: str) -> regex.Pattern[str]:
    """`unspaced` is the class of characters whose runs go to a segmenter, if any do."""
    letter = rf"[[\p{{L}}\p{{Nd}}]--[{unspaced}ʼℹ]]"
    part = rf"{letter}[{letter}[\p{{M}}--[\ufe0f\u20e3]]]*(?!\ufe0f?\u20e3)"
    joint = r"(?:[-‐‑'’‘ʼ`´]|(?<=\d)(?:[.:](?=\d)|,(?=\d{3}(?!\d))))"
    address = r"(?:https?://|www\.)[\-A-Za-z0-9._~/?#=&%+:]*[A-Za-z0-9/]"
    initials = rf"[A-Za-zА-я](?:\.[A-Za-zА-я](?!{letter}))++"
    run = rf"(?:(?!{_YEAR}){unspaced or '(?!)'}){{1,{LONGEST_RUN}}}+"
    return regex.compile(
        rf"(?V1)((?i:{elided or '(?!)'})['’‘ʼ`´]"
        rf"|(?:{address}|{initials}|{_YEAR}|{part})(?:{joint}{part})*+|(?P<run>{run})"
        rf"|{EMOJI}|{ELLIPSIS}|[\-‐‑‒–—―−─━]++|[\p{{P}}\p{{S}}ʼ])"
    )


def fold_variants(text: str) -> str:
    """The text with one form for each letter, digit and mark, and no underscores for italics."""
    text = _COMMAS_AS_QUOTE.sub("„", _RAISED_ENDING.sub("", _STRAY_EMOJI_PART.sub("", text)))
    text = _VARIANT.sub(lambda match: _plain_form(match[0]), text)
    text = _UNDERSCORES.sub(lambda match: "" if len(match[0]) == 1 else "—", text)
    return unicodedata.normalize("NFC", text) if "\u3099" in text or "\u309a" in text else text


_plain_form = cache(plain_form)


def closed(paragraph: list[str], marks: frozenset[str]) -> list[str]:
    is_open = paragraph and paragraph[-1] not in SENTENCE_ENDS and PARAGRAPH in marks
    return [*paragraph, PARAGRAPH] if is_open else paragraph


class Tokeniser:
    """Takes paragraphs from `fold_variants`. `segment` cuts runs of `unspaced` characters into
    words, and `fixed_words` are kept whole though they are not such runs.
    """

    def __init__(
        self,
        marks: frozenset[str],
        rules: Rules,
        segment: Segmenter = iter,
        unspaced: str = "",
        fixed_words: Iterable[str] = (),
    ) -> None:
        self.marks, self.segment = marks, segment
        self.rewrites = [(regex.compile(pattern), new) for pattern, new in rules.rewrites]
        self.pieces = _piece_pattern(unspaced, rules.elided).findall
        self.read_piece = cache(self._read_piece)
        # What stands between two spaces mostly comes again, so it is cut only once.
        self.read_chunk = cache(self._read_chunk)
        self.fixed = None
        if words := list(fixed_words):
            inside_word = r"(?<=[A-Za-z0-9])(?=[A-Za-z0-9])"
            self.fixed = regex.compile(
                rf"(\L<words>)(?<!{inside_word}\1)(?!{inside_word})", words=words
            )

    def tokens(self, paragraph: str) -> list[str]:
        return self.read(paragraph)[0]

    def read(self, paragraph: str) -> tuple[list[str], str]:
        """Its tokens and its outline."""
        if ". ." in paragraph or "… …" in paragraph:
            paragraph = _ELLIPSIS.sub("…", paragraph)
        tokens, outlines = zip(*map(self.read_chunk, paragraph.split() or [""]), strict=True)
        return closed(list(chain.from_iterable(tokens)), self.marks), "".join(outlines)

    def _read_chunk(self, chunk: str) -> Piece:
        for pattern, new in self.rewrites:
            chunk = pattern.sub(new, chunk)
        # Most are a plain word, perhaps with one mark, and need no pattern.
        word = chunk[:-1] if chunk[-1:] in _CLOSING else chunk
        if (
            word.isalpha()
            and max(word) < _PLAIN_LETTERS_END
            and "İ" not in word
            and "ʼ" not in word
        ):
            marks, outline = ((), "") if word is chunk else self.read_piece(chunk[-1])
            return (sys.intern(word.lower()), *marks), WORD + outline
        tokens: list[str] = []
        outline = ""
        for more, own in self._cut(chunk):
            tokens += more
            outline += own
        return tokens, outline

    def _cut(self, chunk: str) -> Iterator[Piece]:
        for index, text in enumerate(self.fixed.split(chunk) if self.fixed else [chunk]):
            if index % 2:
                yield (sys.intern(text.lower()),), WORD
                continue
            for piece, run in self.pieces(text):
                if run:
                    words = list(map(sys.intern, self.segment(run)))
                    yield words, WORD * len(words)
                else:
                    yield self.read_piece(piece)

    def _read_piece(self, piece: str) -> Piece:
        if piece != "ʼ" and (piece.isalpha() or not is_mark(piece)):
            word = _APOSTROPHE.sub(
                "'", piece.replace("İ", "i").replace(_OLD_UMLAUT, "\u0308").lower()
            )
            word = unicodedata.normalize("NFC", word.replace("‐", "-").replace("○", "〇"))
            return (sys.intern(word),), WORD
        mark = mark_of(piece)
        is_chosen = mark in self.marks or (ANY_EMOJI in self.marks and is_emoji(mark))
        return (sys.intern(mark),) * (is_chosen and mark != PARAGRAPH), outline_of(piece)
