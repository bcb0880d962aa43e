"""The script and the language of a text, and whether they agree with what the user said."""
# Word lists read better as strings.
# ruff: noqa: SIM905

from collections import Counter
from collections.abc import Mapping

import regex

from wordpaths.errors import InputError

_UNSEGMENTABLE = ("Japanese", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan")
_SPACED = ("Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari", "Hangul")
_SCRIPT = regex.compile(
    r"(?=\p{L})(?:(?P<Japanese>[\p{Hiragana}\p{Katakana}])|"
    + "".join(rf"(?P<{name}>\p{{{name}}})|" for name in ("Han", *_UNSEGMENTABLE[1:], *_SPACED))
    + r"(?P<other>.))"
)
_LETTERS_PER_HAN = 3  # a Chinese character says about as much as three letters


# Frequent in English, and rare as words of the other languages in Latin script.
_ENGLISH = frozenset(
    "the and that with she his you it they this have not but what were from which would there "
    "their him been are will when said".split()
)
_ENGLISH_TOO = frozenset("of to a in i is was he her had for at on as be my we".split())
_NOT_ENGLISH = frozenset(
    "de la le les et des du que il el los las y en un une una di che non der die das und ist nicht "
    "ich zu sie het een van niet não se się nie och att og je".split()
)


def count_scripts(character_counts: Mapping[str, int]) -> Counter[str]:
    """How much of the text each script holds, in letters or their worth."""
    scripts: Counter[str] = Counter()
    for character, count in character_counts.items():
        if (match := _SCRIPT.match(character)) and match.lastgroup:
            is_dense = match.lastgroup in ("Han", "Japanese", "Hangul")
            scripts[match.lastgroup] += count * (_LETTERS_PER_HAN if is_dense else 1)
    if scripts["Japanese"] > 0.2 * scripts["Han"]:
        scripts["Japanese"] += scripts.pop("Han", 0)
    return +scripts


def refuse_unsegmentable(script: str, text: str, segmenter: str) -> None:
    if script != "Han" and script not in _UNSEGMENTABLE:
        return
    is_presegmented = text.count(" ") + text.count("\u3000") > len(text) / 8
    if script != "Han" and not (segmenter == "spaces" and is_presegmented):
        raise InputError(
            f"the text is in {script} script, which cannot be cut into words here. Remove the "
            "book, or put spaces between its words and set `segmenter: spaces`."
        )
    if segmenter == "spaces" and not is_presegmented:
        raise InputError(
            "`segmenter` is spaces, but the text has no spaces between its words. "
            "Segment it first, or choose another segmenter."
        )


def refuse_contradiction(declared: str | None, script: str) -> None:
    needed = {"zh": "Han", "en": "Latin"}.get(declared or "", script)
    if script != needed or (script == "Han" and declared not in (None, "zh")):
        raise InputError(
            f"its language is given as {declared}, but the text is in "
            f"{'Chinese' if script == 'Han' else script} script. Correct `language` in books.tsv."
        )


def language_of(declared: str | None, script: str, word_counts: Counter[str]) -> str:
    if script == "Han":
        return "zh"

    def share(words: frozenset[str]) -> float:
        return sum(word_counts[word] for word in words) / (word_counts.total() or 1)

    english, foreign = share(_ENGLISH), share(_NOT_ENGLISH)
    if declared == "en" and word_counts.total() > 100 and english < 0.02 and foreign > 0.1:
        raise InputError(
            "its language is given as en, but the text is not English. "
            "Correct `language` in books.tsv."
        )
    is_english = english > max(0.05, foreign) and english + share(_ENGLISH_TOO) > 0.15
    return declared or ("en" if script == "Latin" and is_english else "other")
