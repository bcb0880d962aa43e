"""The script and the language of a text, and whether they agree with what the user said."""

import os
import tempfile
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np
import regex

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder, writable
from wordpaths.text.languages.rules import RULES

OTHER = "other"
# Scripts without spaces between words, and Hangul, each serve one language.
LANGUAGE_OF_SCRIPT = {"Han": "zh", "Japanese": "ja", "Hangul": "ko", "Tibetan": "bo"}
LANGUAGE_OF_SCRIPT |= {"Thai": "th", "Lao": "lo", "Khmer": "km", "Myanmar": "my"}
_SCRIPTS = (
    *("Han", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"),
    *("Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari"),
)
_SCRIPT = regex.compile(
    r"(?=\p{L})(?:(?P<Japanese>[\p{Hiragana}\p{Katakana}])|"
    + "".join(rf"(?P<{name}>\p{{{name}}})|" for name in _SCRIPTS)
    + r"(?P<other>.))"
)
_LETTERS_PER_HAN = 3  # a Chinese character says about as much as three letters
_STRETCHES, _STRETCH = 20, 200  # the characters of a book that its language is told from
_PRIOR_ODDS = 10  # of a language with rules; they matter only in a text of a few words
_LEAST_LIKELY = 0.1
CERTAIN = 0.99


def count_scripts(character_counts: Mapping[str, int]) -> Counter[str]:
    """How much of the text each script holds, in letters or their worth."""
    scripts: Counter[str] = Counter()
    for character, count in character_counts.items():
        if (match := _SCRIPT.match(character)) and match.lastgroup:
            is_dense = match.lastgroup in ("Han", "Japanese", "Hangul")
            scripts[match.lastgroup] += count * (_LETTERS_PER_HAN if is_dense else 1)
    for script in ("Japanese", "Hangul"):  # which are mixed with Chinese characters
        if scripts[script] > 0.2 * scripts["Han"]:
            scripts[script] += scripts.pop("Han", 0)
    return +scripts


def detect_language(text: str, script: str) -> tuple[str, float]:
    """The language, and how likely it is."""
    if script in LANGUAGE_OF_SCRIPT:
        return LANGUAGE_OF_SCRIPT[script], 1.0
    step = max(_STRETCH, len(text) // _STRETCHES)
    sample = "".join(text[start : start + _STRETCH] for start in range(0, len(text), step))
    language, chance = max(
        _identifier().rank(sample),
        key=lambda one: one[1] * (_PRIOR_ODDS if one[0] in RULES else 1),
    )
    is_known = chance >= _LEAST_LIKELY and language != "zxx"  # which is "no language"
    return (language, float(chance)) if is_known else (OTHER, 0.0)


def suits(language: str, script: str) -> bool:
    """Whether the language can be written in the script."""
    if script == "Han":
        return language in ("zh", "ja", "ko")
    return RULES[language].script == script if language in RULES else script != "Japanese"


@cache
def _identifier() -> Any:
    """Unpacking the model takes longer than reading a novel, so it is kept unpacked."""
    from py3langid import langid, modelio

    folder = cache_folder(f"py3langid-{version('py3langid')}")
    paths = [folder / f"{name}.npy" for name in ("ptc", "pc", "classes", "moves", "rows", "output")]
    try:
        arrays = [np.load(path, mmap_mode="r") for path in paths]
    except OSError, ValueError, EOFError:
        arrays = list(map(np.asarray, modelio.load_model(langid.MODEL_DIR / langid.MODEL_FILE)))
        with suppress(InputError, OSError):  # it only saves time
            for path, array in zip(paths, arrays, strict=True):
                with tempfile.NamedTemporaryFile(dir=writable(folder), delete=False) as file:
                    np.save(file, array)
                os.replace(file.name, path)
    weights, priors, classes, moves, rows, output = arrays
    return langid.LanguageIdentifier(
        weights, priors, classes.tolist(), moves.data, output.data, True, tk_row=rows.data
    )
