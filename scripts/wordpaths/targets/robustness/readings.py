"""A book's tokens under other settings than the study's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from wordpaths.defaults import DEFAULTS
from wordpaths.stats.variants import Variant
from wordpaths.text.characters import count_characters
from wordpaths.text.formats.loading import Source
from wordpaths.text.languages.choosing import choose_language
from wordpaths.text.languages.tokenisers import prepare
from wordpaths.text.marks import ANY_EMOJI, PARAGRAPH, chosen_marks, count_marks, is_emoji
from wordpaths.text.settings import ReadingSettings
from wordpaths.text.tokens import closed

MARK_SETS = {
    "the usual": DEFAULTS["marks"],
    "sentence ends only": [".", "!", "?", "…", PARAGRAPH],
    "no paragraph mark": [mark for mark in DEFAULTS["marks"] if mark != PARAGRAPH],
    "quotes, brackets, dashes too": [*DEFAULTS["marks"], "quotes", "brackets", "dashes"],
}
SEGMENTERS = ("jieba", "jieba-no-hmm", "characters")


def other_readings(
    paragraphs: list[str], report: Mapping[str, Any], settings: ReadingSettings
) -> Iterator[Variant]:
    """Only those that can differ for this book."""
    text, source = "\n".join(paragraphs), Source(is_tokenised=report["tokenised"])
    language = choose_language(text, count_characters(text), source, settings)

    def read(**changes: Any) -> list[list[str]]:
        texts, tokeniser = prepare(paragraphs, language, replace(settings, **changes))
        return list(map(tokeniser.tokens, texts))

    is_chinese = report["language"] == "zh"
    for name in SEGMENTERS if language.is_unspaced else ():
        if name != settings.segmenter and (is_chinese or name != "jieba-no-hmm"):
            yield "segmenter", name, list(chain.from_iterable(read(segmenter=name)))
    if is_chinese and report["script"] != "simplified":
        tokens = list(chain.from_iterable(read(simplify=not settings.simplify)))
        yield "simplify", str(not settings.simplify).lower(), tokens

    # Cutting words is the slow part, so it is done once for all sets of marks.
    marked = read(marks=[mark for some in MARK_SETS.values() for mark in some if mark != PARAGRAPH])
    present = count_marks(list(chain.from_iterable(marked)))
    for name, marks in zip(MARK_SETS, map(chosen_marks, MARK_SETS.values()), strict=True):
        if marks != chosen_marks(settings.marks):
            gone = {one for one in present if (ANY_EMOJI if is_emoji(one) else one) not in marks}
            kept = (closed([token for token in one if token not in gone], marks) for one in marked)
            yield "marks", name, list(chain.from_iterable(kept))
