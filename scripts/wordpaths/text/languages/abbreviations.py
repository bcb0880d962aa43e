"""Tells the stop of an abbreviation or an ordinal from a full stop."""
# Word lists read better as strings.
# ruff: noqa: SIM905

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import regex

from wordpaths.text.languages.rules import Rules, entries
from wordpaths.text.numerals import ROMAN_NUMERAL

# These are English, but books in any language have them.
_TITLES = "Capt Col Gen Geo Gov Hon Lieut Lt Maj Mlle Mme Ms Mt Prof Rev Sgt St Wm".split()
_NEVER_LAST = "|".join(
    [r"(?i:mr|mrs|messrs|dr|vs|viz|cf|e\.g|i\.e)", *_TITLES, *map(str.upper, _TITLES)]
)
_BEFORE_NUMBER = r"No|Nos|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|(?i:vols?|chap|ch|fig|pp?)"
_MAYBE_LAST = (
    r"(?i:etc|&c|esq|jr|sr|bros|ltd|inc|lbs?|oz|per cent)|Co|(?:\p{Cased}\.){1,6}\p{Cased}"
)
_WORD_START = r"(?<![\p{Cased}\d])"
_GOES_ON = r"""(?=[)"'”’»“]*(?:[,;:!?]|[ —-]+[(\p{Ll}\d]))"""


def stop_remover(rules: Rules, text: str) -> Callable[[str], str]:
    """What takes the stops that are no marks out of this text's paragraphs."""
    listed = _moses_abbreviations(rules.name, text) if rules.has_moses_list else ()
    return partial(_pattern(rules, frozenset(listed)).sub, _replacement)


def _moses_abbreviations(language: str, text: str) -> Iterable[str]:
    """Those that this text has only with a stop. The lists hold `Jan`, `Max` and `dom` too."""
    from sacremoses.corpus import NonbreakingPrefixes

    chunks = {chunk.lstrip("(«„“\"'—-¿¡").lower() for chunk in set(text.split())}
    for entry in NonbreakingPrefixes().words(language):
        word = entry.split()[0]
        is_word = any(word.lower() + end in chunks for end in ("", ",", "!", "?"))
        if f"{word.lower()}." in chunks and not is_word and word[0].isalpha():
            yield word


@lru_cache(20)
def _pattern(rules: Rules, listed: frozenset[str]) -> regex.Pattern[str]:
    def any_of(words: Iterable[str]) -> str:
        return "|".join(map(regex.escape, sorted(words))) or "(?!)"

    def after(word: str, start: str = _WORD_START) -> str:
        return rf"(?<={start}(?:{word})\.)"

    closing = entries(rules.closing)
    opener = rf"(?:{any_of(map(str.capitalize, entries(rules.openers)))})\b(?!(?<=\bA)\.)"
    before_name = rf"(?=[,;:!?]|['’]s|--|—|(?: (?=\p{{Cased}})|(?=\p{{Lu}}\p{{Ll}}))(?!{opener}))"
    # A letter that opens a paragraph or follows "Chapter" is a numeral.
    initial = (
        r"(?<!(?i:chapter|book|part|volume|act|scene) |^(?=[VXLC]))"
        rf"(?!{any_of(map(str.upper, entries(rules.one_letter_words)))})\p{{Lu}}"
    )
    own = any_of(word for word in listed if word.lower() not in closing)
    own += f"|(?i:{any_of(entries(rules.titles))})"
    cases = [
        after(_NEVER_LAST),
        after(_BEFORE_NUMBER) + r"(?= ?\d)",
        after(f"{_MAYBE_LAST}|{own}|(?i:{any_of(closing)})") + _GOES_ON,
        after(f"{initial}|{own}", r"(?<![\p{Cased}\d'’-])") + before_name,
    ]
    if rules.has_ordinal_stop:
        number = r"(?<![\p{Cased}\d.,])"
        cases.append(after(rf"\d{{1,3}}|(?<!^){ROMAN_NUMERAL}", number) + before_name)
        cases.append(after(r"\d{1,4}", number) + _GOES_ON)
    return regex.compile(rf"\.(?!\.| \. )(?:{'|'.join(cases)})")


def _replacement(stop: regex.Match[str]) -> str:
    return " " if stop.string[stop.end() : stop.end() + 1].isalnum() else ""
