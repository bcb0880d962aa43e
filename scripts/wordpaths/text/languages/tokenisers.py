"""The tokeniser for a book's language and settings."""

from pathlib import Path

from wordpaths.text.languages.abbreviations import stop_remover
from wordpaths.text.languages.choosing import Language
from wordpaths.text.languages.names import with_name_dots
from wordpaths.text.languages.segmenters import (
    dictionary_segmenter,
    extra_for,
    jieba_segmenter,
    read_user_dictionary,
)
from wordpaths.text.languages.simplifying import simplify
from wordpaths.text.marks import chosen_marks
from wordpaths.text.settings import ReadingSettings
from wordpaths.text.tokens import HAN, UNSPACED, Tokeniser, fold_variants


def prepare(
    paragraphs: list[str], language: Language, settings: ReadingSettings
) -> tuple[list[str], Tokeniser]:
    """The paragraphs in the form that is tokenised, and the tokeniser for them."""
    marks, rules = chosen_marks(settings.marks), language.rules
    # A book in any other language may quote Chinese.
    has_chinese = "Han" in language.scripts and language.code not in ("ja", "ko")

    def fold(text: str) -> str:
        text = fold_variants(text)
        return simplify(text) if has_chinese and settings.simplify else text

    text = fold("\n".join(with_name_dots(paragraphs) if has_chinese else paragraphs))
    texts = list(map(stop_remover(rules, text), text.split("\n") if paragraphs else []))
    has_dictionary = extra_for(language) is not None
    if language.is_segmented or not (has_chinese or has_dictionary):
        return texts, Tokeniser(marks, rules)
    if settings.segmenter == "characters":
        return texts, Tokeniser(marks, rules, iter, UNSPACED if has_dictionary else HAN)
    if has_dictionary:
        return texts, Tokeniser(marks, rules, dictionary_segmenter(language), UNSPACED)
    path = settings.user_dictionary
    dictionary = fold(read_user_dictionary(Path(path))) if path else ""
    segment, mixed_words = jieba_segmenter(texts, dictionary, hmm=settings.segmenter == "jieba")
    return texts, Tokeniser(marks, rules, segment, HAN, mixed_words)
