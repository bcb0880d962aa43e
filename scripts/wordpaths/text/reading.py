"""Reads one book: file, text, paragraphs, tokens, and a report of what was done."""

from collections import Counter
from dataclasses import dataclass
from itertools import filterfalse, islice
from pathlib import Path

import regex

from wordpaths.errors import InputError
from wordpaths.logs import with_progress
from wordpaths.text.characters import count_characters
from wordpaths.text.cleaning import clean, compile_patterns
from wordpaths.text.formats.loading import Source, load, load_string
from wordpaths.text.hyphens import rejoin_words
from wordpaths.text.intervals import intervals_in
from wordpaths.text.languages.choosing import Language, choose_language
from wordpaths.text.languages.rules import entries
from wordpaths.text.languages.simplifying import chinese_script, simplify
from wordpaths.text.languages.tokenisers import prepare
from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.marks import is_mark
from wordpaths.text.paragraphs import split_paragraphs
from wordpaths.text.paratext.body import body_of
from wordpaths.text.parts import chapter_numbers, part_of
from wordpaths.text.repeats import fingerprint, repeated_share
from wordpaths.text.settings import ReadingSettings

_HAN = regex.compile(r"\p{Han}")
_MISSING_CHARACTER = regex.compile(r"[\p{Co}□■〓]")
_TOO_FEW_WORDS = "it has fewer than two different words. Put the book's text in it, or remove it."
_GLIMPSE = 60  # characters


@dataclass(frozen=True, repr=False)
class Reading:
    tokens: list[str]
    paragraphs: list[str]  # cleaned, but in the book's own script and forms of marks
    paragraph_starts: list[int]  # the index of each paragraph's first token
    chapters: list[int]  # of each paragraph, or 0
    intervals: list[tuple[int, bool]]  # the words before each mark, and whether a sentence ends
    language: str
    report: dict[str, str | int | float | bool]
    fingerprint: list[int]
    left_out: list[dict[str, str | int]]
    details: dict[str, str]  # the title, author and year, where the file gives them

    def __repr__(self) -> str:
        return f"<Reading of {len(self.tokens):,} tokens, language {self.language}>"


def read_book(path: Path, settings: ReadingSettings) -> Reading:
    """Raises an InputError of one line, with the file, the cause and the remedy."""
    left_out = LeftOut(settings.body_only)
    try:
        book = _read(load(path, settings.encoding, left_out), settings, left_out)
        if len(list(islice(filterfalse(is_mark, set(book.tokens)), 2))) < 2:
            raise InputError(_TOO_FEW_WORDS)
        return book
    except InputError as error:
        raise InputError(" ".join(f"{path}: {error}".splitlines())) from None


def read_string(text: str, settings: ReadingSettings) -> Reading:
    """Reads `text` as if it were a .txt file's, however short it is."""
    left_out = LeftOut(settings.body_only)
    return _read(load_string(text, left_out), settings, left_out)


def _read(source: Source, settings: ReadingSettings, left_out: LeftOut) -> Reading:
    text = clean(source.text, compile_patterns(settings.drop_patterns), left_out)
    characters = count_characters(text)
    language = choose_language(text, characters, source, settings)
    paragraphs, wraps = split_paragraphs(text, language.is_unspaced)
    paragraphs = rejoin_words(paragraphs, entries(language.rules.conjunctions))
    if settings.body_only:
        paragraphs = body_of(paragraphs, left_out)
    numbers, length = chapter_numbers(paragraphs), sum(map(len, paragraphs))
    if settings.part:
        paragraphs = part_of(paragraphs, numbers, settings.part)

    tokens: list[str] = []
    kept, starts, chapters, outlines = [], [], [], []
    texts, tokeniser = prepare(paragraphs, language, settings)
    for index, folded in with_progress(enumerate(texts), len(texts)):
        paragraph_tokens, outline = tokeniser.read(folded)
        outlines.append(outline)
        if paragraph_tokens:
            kept.append(paragraphs[index])
            chapters.append(numbers[index])
            starts.append(len(tokens))
            tokens += paragraph_tokens

    vocabulary = {token for token in set(tokens) if token.isalpha() or not is_mark(token)}
    words = list(filter(vocabulary.__contains__, tokens))
    rows = left_out.rows()
    # A licence can be longer than a story, and is no cause for doubt.
    omitted = sum(int(row["characters"]) for row in rows if row["why"] != Why.NOTICE)
    report: dict[str, str | int | float | bool] = {
        "begins": " ".join(kept[:5])[:_GLIMPSE],
        "ends": " ".join(kept[-5:])[-_GLIMPSE:],
        "left_out_share": round(omitted / (omitted + length or 1), 4),
        "format": source.format,
        "tokenised": source.is_tokenised,
        "encoding": source.encoding,
        **_language_report(language, characters),
        "words": len(words),
        "paragraphs": len(kept),
        "chapters": len(set(chapters) - {0}),
        "unwrapped": wraps > 0,
        "joined_lines": wraps,
        "dropped_undecodable": source.undecodable,
        "repaired_words": source.repaired,
        "garbled_words": source.garbled,
        "missing_characters": sum(_counts_of(_MISSING_CHARACTER, characters).values()),
        "repeated_share": round(repeated_share(words), 4),
        "sha256": source.sha256,
    }
    letters = "".join(words)
    is_unconverted = language.code == "zh" and not settings.simplify
    sketch = fingerprint(simplify(letters) if is_unconverted else letters)
    details = {name: value for name, value in source.details.items() if name != "language"}
    intervals = intervals_in(outlines)
    return Reading(
        tokens, kept, starts, chapters, intervals, language.code, report, sketch, rows, details
    )


def _language_report(language: Language, characters: Counter[str]) -> dict[str, str | float]:
    scripts, script = language.scripts, language.script
    is_chinese = language.code == "zh" and script == "Han"
    return {
        "language": language.code,
        "detected_language": language.detected,
        "rules": language.rules.name,
        "script": chinese_script(_counts_of(_HAN, characters)) if is_chinese else script.lower(),
        "other_script_share": round(1 - scripts[script] / scripts.total(), 4) if scripts else 0.0,
    }


def _counts_of(kind: regex.Pattern[str], characters: Counter[str]) -> dict[str, int]:
    return {character: count for character, count in characters.items() if kind.match(character)}
