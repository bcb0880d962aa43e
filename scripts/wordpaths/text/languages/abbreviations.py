"""Tells the stop of an abbreviation from a full stop."""
# Word lists read better as strings.
# ruff: noqa: SIM905

import regex

_TITLES = "Capt Col Gen Geo Gov Hon Lieut Lt Maj Mlle Mme Ms Mt Prof Rev Sgt St Wm".split()
_NEVER_LAST = "|".join(
    [r"(?i:mr|mrs|messrs|dr|vs|viz|cf|e\.g|i\.e)", *_TITLES, *map(str.upper, _TITLES)]
)
_BEFORE_NUMBER = r"No|Nos|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|(?i:vols?|chap|ch|fig|pp?)"
_MAYBE_LAST = r"(?i:etc|&c|esq|jr|sr|bros|ltd|inc|lbs?|oz|per cent)|Co|(?:[a-zA-Z]\.){1,6}[a-zA-Z]"
# "I" is a word, and a letter that opens a paragraph or follows "Chapter" is a numeral.
_INITIAL = r"(?<!(?i:chapter|book|part|volume|act|scene) |^(?=[VXLC]))(?!I)(?!\P{Latin})\p{Lu}"
_SENTENCE_OPENER = r"(?:The|Then|There|This|That|He|She|It|They|We|You|But|And|I|A(?!\.))\b"

_ABBREVIATION_STOP = regex.compile(
    r"\.(?!\.| \. )(?:"
    rf"(?<=(?<![\p{{Latin}}\d])(?:{_NEVER_LAST})\.)"
    rf"|(?<=(?<![\p{{Latin}}\d])(?:{_BEFORE_NUMBER})\.)(?= ?\d)"
    rf"|(?<=(?<![\p{{Latin}}\d])(?:{_MAYBE_LAST})\.)(?=[)\"'”’]*(?:[,;:!?]|[ —-]+[(\p{{Ll}}\d]))"
    rf"|(?<=(?<![\p{{Latin}}\d'’-]){_INITIAL}\.)"
    rf"(?=[,;:!?]|['’]s|--|—|(?: (?=\p{{Latin}})|(?=\p{{Lu}}\p{{Ll}}))(?!{_SENTENCE_OPENER}))"
    r")"
)


def without_abbreviation_stops(paragraph: str) -> str:
    return _ABBREVIATION_STOP.sub(_replacement, paragraph)


def _replacement(stop: regex.Match[str]) -> str:
    return " " if stop.string[stop.end() : stop.end() + 1].isalnum() else ""
