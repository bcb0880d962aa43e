"""Refuses text that was damaged, or decoded in the wrong encoding, now or before it was saved."""

from collections import Counter

import regex
from ftfy.badness import is_bad

from wordpaths.errors import InputError
from wordpaths.text.formats.decoding import Decoded

FEW = 20  # so many faults are damage to a book, not a wrong reading of it
_SAMPLE = 5_000_000  # characters

# Between them these make up a quarter or more of any Chinese prose, old or new, in either script.
_COMMON_HAN = frozenset(
    "的一是不了在人有我他她你这這那个個们們中来來上下大小为為和到以说說道时時要就出也子得里裡裏"
    "去着著之而其者曰云于於何无無可自又只见見好心天日都没沒么麼看知"
)
_CONTROL = regex.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x80-\x84\x86-\x9f]")
_PRIVATE_USE = regex.compile(r"\p{Co}")
_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"[のにはをたがでてとし]")
_LETTER = regex.compile(r"\p{L}")
# Where UTF-8 may have been read as Windows-1252. ftfy is too slow to be shown the whole text.
_AFTER_ACCENTED = regex.compile(r"[Â-ï].{1,3}")
# A symbol, a control character, a capital or a letter of another alphabet in the middle of a word.
_OUT_OF_PLACE = regex.compile(
    r"(?V1)[¡-¬®-³¶¸¹¼-¿×÷‚†‡‰\x80-\x9f\p{Cyrillic}\uff66-\uff9f](?<=[a-z].)(?=[a-z])"
    r"|[\p{Lu}--[A-Z]](?<=[\p{Ll},!?].)|\p{Han}(?<=[a-z].)(?=[ a-z])"
)


def refuse_garbled(decoded: Decoded) -> None:
    if symptom := _symptom(decoded):
        raise InputError(
            f"read as {decoded.encoding}, the text is garbled ({symptom}). Name the right "
            "`encoding` in books.tsv (such as utf-8, gb18030, big5, cp1252 or utf-16-le), or use "
            "a sound copy."
        )


def _symptom(decoded: Decoded) -> str | None:
    text, lost = decoded.text, decoded.undecodable
    counts = Counter(text)

    def count(kind: regex.Pattern[str]) -> int:
        return sum(n for character, n in counts.items() if kind.match(character))

    # ASCII survives any wrong encoding, so faults are weighed against the rest.
    beyond_ascii = sum(n for character, n in counts.items() if not character.isascii())
    if lost > max(FEW, 0.02 * beyond_ascii) or lost > max(3, 0.05 * len(text)):
        return f"{lost:,} characters cannot be decoded"
    if count(_CONTROL) > max(3, 0.002 * len(text)):
        return "it is full of control characters"
    if count(_PRIVATE_USE) > max(FEW, 0.05 * len(text)):
        return "it is full of characters that only one font knows"
    mojibake = list(filter(is_bad, _AFTER_ACCENTED.findall(text, endpos=_SAMPLE)))
    for misread in (mojibake, _OUT_OF_PLACE.findall(text, endpos=_SAMPLE)):
        share = len(misread) / max(1, min(beyond_ascii, _SAMPLE))
        if share > 0.03 and len(misread) > min(FEW, 1 + len(text) / 500):
            return f"{misread[0]!r} and the like stand for other characters"
    if decoded.encoding == "cp932" and count(_KANA) < 0.1 * beyond_ascii:
        return "it is not Japanese"
    western = sum(n for character, n in counts.items() if "\xa1" <= character <= "\xff")
    if western > max(FEW, 0.4 * count(_LETTER)):
        return "it is mostly accented letters and symbols"
    han = [character for character in counts if _HAN.match(character)]
    common = sum(counts[character] for character in _COMMON_HAN) + count(_KANA)
    if len(han) >= 50 and count(_HAN) > 0.1 * len(text) and common < 0.05 * count(_HAN):
        return "the commonest Chinese characters are missing"
    return None
