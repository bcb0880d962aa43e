"""The language that a book is read in, from the sheet, the file's header and the text."""

from collections import Counter
from typing import NamedTuple

from wordpaths.errors import InputError
from wordpaths.text.formats.loading import Source
from wordpaths.text.languages.codes import language_code
from wordpaths.text.languages.detection import CERTAIN, count_scripts, detect_language, suits
from wordpaths.text.languages.rules import RULES, UNICODE, Rules
from wordpaths.text.settings import ReadingSettings


class Language(NamedTuple):
    code: str
    detected: str  # empty unless that is certain
    rules: Rules
    script: str
    scripts: Counter[str]
    is_segmented: bool  # by the user or the corpus, with spaces
    is_unspaced: bool


def choose_language(
    text: str, characters: Counter[str], source: Source, settings: ReadingSettings
) -> Language:
    scripts = count_scripts(characters)
    script = scripts.most_common(1)[0][0] if scripts else "other"
    detected, chance = detect_language(text, script)
    given, stated = language_code(settings.language), language_code(source.details.get("language"))
    if given and scripts and not suits(given, script):
        raise InputError(
            f"its language is given as {given}, but the text is in "
            f"{'Chinese' if script == 'Han' else script} script. Correct `language` in books.tsv."
        )
    # Headers are often copied from another book's, but only they can name a rare language.
    if stated and (not suits(stated, script) or (stated in RULES and chance > CERTAIN)):
        stated = None
    code = given or stated or detected

    is_segmented = source.is_tokenised or settings.segmenter == "spaces"
    lacks_spaces = script in ("Han", "Japanese", "Thai", "Lao", "Khmer", "Myanmar")
    has_spaces = characters[" "] + characters["\u3000"] > len(text) / 8
    if lacks_spaces and settings.segmenter == "spaces" and not (has_spaces or source.is_tokenised):
        raise InputError(
            "`segmenter` is spaces, but the text has no spaces between its words. "
            "Segment it first, or choose another segmenter."
        )
    is_unspaced = lacks_spaces and not is_segmented and code != "ko"
    rules = RULES.get(code, UNICODE)
    sure = detected if chance > CERTAIN else ""
    return Language(code, sure, rules, script, scripts, is_segmented, is_unspaced)
