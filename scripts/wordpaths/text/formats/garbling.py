"""Mends or refuses text that was decoded in the wrong encoding, now or before it was saved."""

import codecs
from collections import Counter
from functools import cache
from typing import NamedTuple

import regex

from wordpaths.errors import InputError
from wordpaths.text.characters import count_characters

FEW = 20  # so many faults are damage to a book, not a wrong reading of it
MOST_GARBLED = 0.005  # of the words of a file in Unicode, where no other encoding can help
_SAMPLE = 200_000  # characters

# Between them these make up a quarter or more of any Chinese prose, old or new, in either script.
_COMMON_HAN = frozenset(
    "的一是不了在人有我他她你这這那个個们們中来來上下大小为為和到以说說道时時要就出也子得里裡裏"
    "去着著之而其者曰云于於何无無可自又只见見好心天日都没沒么麼看知"
)
_CONTROL = regex.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x80-\x84\x86-\x9f]")
_PRIVATE_USE = regex.compile(r"\p{Co}")
_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"[のにはをたがでてとしノニハヲ]")
_HANGUL = regex.compile(r"[이다는을의에가하고은를]")
_LETTER = regex.compile(r"\p{L}")
_CYRILLIC_CAPITAL = regex.compile(r"[А-Я]")
_PARTICLES = {"cp932": ("Japanese", _KANA), "euc_jis_2004": ("Japanese", _KANA)}
_PARTICLES |= {"cp949": ("Korean", _HANGUL), "euc_kr": ("Korean", _HANGUL)}
# How UTF-8's accents and quotation marks begin when they are read as a code page of Windows or
# of the Mac. ftfy is too slow to be shown the whole text.
_MISREAD = regex.compile(
    r"[ÂÃÄÅâĂĹÐÑ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸŚŤŹśťźˇ˘ŁĄŞŻ˛łąşĽ˝ľż]|√[^\x00-\x7f]|‚Ä"
)
_CAPITALS_AND_SIGN = regex.compile(r"\p{Lu}{2}[»«”“’…–—](?!\w)")  # «IRMÃ» is sound
# A symbol, a control character, a capital or a letter of another alphabet in the middle of a word.
_OUT_OF_PLACE = regex.compile(
    r"(?V1)[^\x00-\x7f](?:"
    r"(?<=[a-z][¡-¬®-³¶¸¹¼-¿×÷‚†‡‰\x80-\x9f\p{Cyrillic}\uff66-\uff9f])(?=[a-z])"
    r"|(?<=\p{Ll}\p{Lu})|(?<=[a-z]\p{Han})(?=[ a-z]))"
)


class Mended(NamedTuple):
    text: str
    repaired: int  # places
    garbled: int  # those that could not be


def mend(text: str, encoding: str, undecodable: int) -> Mended:
    encoding = codecs.lookup(encoding).name if encoding else ""
    if encoding.startswith("iso8859") and _CONTROL.search(text):
        import ftfy

        text = ftfy.fixes.fix_c1_controls(text)  # Windows' quotation marks and dashes
    text, repaired, garbled = _repair(text)
    is_sound_unicode = not encoding or (encoding.startswith("utf-8") and undecodable <= FEW)
    if undecodable and repaired > FEW and not is_sound_unicode:  # the whole file is misread
        garbled += garbled[:1] * repaired
    if symptom := _symptom(text, encoding, undecodable, garbled, is_sound_unicode):
        if is_sound_unicode:
            raise InputError(
                f"the text was garbled before it was saved ({symptom}). Use a sound copy."
            )
        raise InputError(
            f"read as {encoding}, the text is garbled ({symptom}). Name the right `encoding` in "
            "books.tsv (such as utf-8, gb18030, big5, cp1250 or cp1252), or use a sound copy."
        )
    return Mended(text, repaired, len(garbled))


def _repair(text: str) -> tuple[str, int, list[str]]:
    """The text, the number of words that ftfy repaired in it, and those that stay garbled."""
    if text.isascii() or not _MISREAD.search(text):
        return text, 0, []
    import ftfy

    fixed, is_bad = cache(ftfy.fix_encoding), cache(ftfy.badness.is_bad)
    words = text.split(" ")
    suspects = [index for index, word in enumerate(words) if _MISREAD.search(word)]
    repaired, garbled = 0, []
    for index in suspects:
        word = fixed(words[index])
        if is_bad(word) or "â€" in word or "\ufffd" in word:
            garbled.append(words[index].strip()[:20])
        elif word != words[index] and not _CAPITALS_AND_SIGN.search(words[index]):
            words[index], repaired = word, repaired + 1
    return " ".join(words), repaired, garbled


def _symptom(
    text: str, encoding: str, lost: int, garbled: list[str], is_sound_unicode: bool
) -> str | None:
    counts: Counter[str] = count_characters(text)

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
    sampled = _OUT_OF_PLACE.findall(text, endpos=_SAMPLE) * max(1, len(text) // _SAMPLE)
    for misread in (garbled, sampled):
        few = max(3, MOST_GARBLED * counts[" "]) if is_sound_unicode else min(FEW, len(text) / 500)
        if len(misread) > max(1, few, 0.03 * beyond_ascii):
            return f"{misread[0]!r} and the like stand for other characters"
    language, particles = _PARTICLES.get(encoding, (None, _KANA))
    if language and count(particles) < 0.05 * beyond_ascii and count(_LETTER) > FEW:
        return f"it is not {language}"
    if not is_sound_unicode and count(_CYRILLIC_CAPITAL) > max(FEW, 0.5 * count(_LETTER)):
        return "it is mostly capitals"
    western = sum(n for character, n in counts.items() if "\xa1" <= character <= "\xff")
    if western > max(FEW, 0.4 * count(_LETTER)):
        return "it is mostly accented letters and symbols"
    han = [character for character in counts if _HAN.match(character)]
    common = sum(counts[character] for character in _COMMON_HAN) + count(_KANA) + count(_HANGUL)
    if len(han) >= 50 and count(_HAN) > 0.1 * len(text) and common < 0.05 * count(_HAN):
        return "the commonest Chinese characters are missing"
    return None
