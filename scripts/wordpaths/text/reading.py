"""Reads one book: file, text, paragraphs, tokens, and a report of what was done."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import regex

from wordpaths.errors import InputError
from wordpaths.logs import with_progress
from wordpaths.text.cleaning import clean, compile_patterns
from wordpaths.text.formats.loading import Source, load
from wordpaths.text.languages.codes import language_code
from wordpaths.text.languages.detection import (
    count_scripts,
    language_of,
    refuse_contradiction,
    refuse_unsegmentable,
)
from wordpaths.text.languages.segmenters import jieba_segmenter, read_user_dictionary
from wordpaths.text.languages.simplifying import chinese_script, simplify
from wordpaths.text.marks import chosen_marks, is_mark
from wordpaths.text.paragraphs import split_paragraphs
from wordpaths.text.repeats import fingerprint, repeated_share
from wordpaths.text.settings import ReadingSettings
from wordpaths.text.tokens import Tokeniser, fold_variants

_HAN = regex.compile(r"\p{Han}")
_TOO_FEW_WORDS = "it has fewer than two different words. Put the book's text in it, or remove it."


@dataclass(frozen=True, repr=False)
class Reading:
    tokens: list[str]
    paragraphs: list[str]  # cleaned, but in the book's own script and forms of marks
    paragraph_starts: list[int]  # the index of each paragraph's first token
    language: str
    report: dict[str, str | int | float | bool]
    fingerprint: list[int]

    def __repr__(self) -> str:
        return f"<Reading of {len(self.tokens):,} tokens, language {self.language}>"


def read_book(path: Path, settings: ReadingSettings) -> Reading:
    """Raises an InputError of one line, with the file, the cause and the remedy."""
    try:
        book = _read(load(path, settings.encoding), settings)
        if sum(not is_mark(token) for token in set(book.tokens)) < 2:
            raise InputError(_TOO_FEW_WORDS)
        return book
    except InputError as error:
        raise InputError(" ".join(f"{path}: {error}".splitlines())) from None


def read_string(text: str, settings: ReadingSettings) -> Reading:
    """Reads `text` as if it were a .txt file's, however short it is."""
    return _read(Source(text), settings)


def _read(source: Source, settings: ReadingSettings) -> Reading:
    text, dropped = clean(source.text, compile_patterns(settings.drop_patterns))
    characters = Counter(text)
    scripts = count_scripts(characters)
    script = scripts.most_common(1)[0][0] if scripts else "other"
    declared = language_code(settings.language)
    refuse_unsegmentable(script, text, settings.segmenter)
    if scripts:
        refuse_contradiction(declared, script)

    is_unspaced = script == "Han" and settings.segmenter != "spaces"
    paragraphs, wraps = split_paragraphs(text, chinese=is_unspaced)
    tokens: list[str] = []
    kept, starts = [], []
    texts, tokeniser = _prepare(paragraphs, settings, has_han="Han" in scripts)
    for paragraph, folded in with_progress(zip(paragraphs, texts, strict=True), len(texts)):
        if paragraph_tokens := tokeniser.tokens(folded):
            kept.append(paragraph)
            starts.append(len(tokens))
            tokens += paragraph_tokens

    word_counts = Counter({word: n for word, n in Counter(tokens).items() if not is_mark(word)})
    words = list(filter(word_counts.__contains__, tokens))
    language = language_of(declared, script, word_counts)
    han_counts = {character: n for character, n in characters.items() if _HAN.match(character)}
    letters = "".join(words)
    report: dict[str, str | int | float | bool] = {
        "sha256": source.sha256,
        "format": source.format,
        "encoding": source.encoding,
        "language": language,
        "script": chinese_script(han_counts) if script == "Han" else script.lower(),
        "other_script_share": round(1 - scripts[script] / scripts.total(), 4) if scripts else 0.0,
        "words": len(words),
        "paragraphs": len(kept),
        "unwrapped": wraps > 0,
        "joined_lines": wraps,
        "dropped_undecodable": source.undecodable,
        "dropped_sections": source.dropped_sections,
        **dropped,
        "repeated_share": round(repeated_share(words), 4),
    }
    sketch = fingerprint(
        simplify(letters) if script == "Han" and not settings.simplify else letters
    )
    return Reading(tokens, kept, starts, language, report, sketch)


def _prepare(
    paragraphs: list[str], settings: ReadingSettings, has_han: bool
) -> tuple[list[str], Tokeniser]:
    """The paragraphs in the form that is tokenised, and the tokeniser for them."""
    marks = chosen_marks(settings.marks)

    def fold(text: str) -> str:
        text = fold_variants(text)
        return simplify(text) if has_han and settings.simplify else text

    texts = list(map(fold, paragraphs))
    if not has_han or settings.segmenter == "spaces":
        return texts, Tokeniser(marks, None)
    if settings.segmenter == "characters":
        return texts, Tokeniser(marks, iter)
    path = settings.user_dictionary
    dictionary = fold(read_user_dictionary(Path(path))) if path else ""
    segment, mixed_words = jieba_segmenter(texts, dictionary, hmm=settings.segmenter == "jieba")
    return texts, Tokeniser(marks, segment, mixed_words)
