"""A book's chapters, and its narration and dialogue."""

from collections import defaultdict
from itertools import accumulate

import regex

from wordpaths.errors import InputError
from wordpaths.text.numerals import HAN_NUMERAL, ROMAN_NUMERAL, value_of
from wordpaths.text.paratext.kinds import NUMBERING, is_heading
from wordpaths.text.part_names import VOICES, chapters_of

_NUMERAL = regex.compile(rf"\d+|{HAN_NUMERAL}|\b{ROMAN_NUMERAL}\b")
_MOST_MISSING = 10  # headings in a row
_CHAPTER = regex.compile(
    r"(?i)\b(?:chap|capi|capí|kapit|rozdz|hlava|fejezet|глава|bölüm)\w*|[回章話话장화]"
)
# What is said, in each way of quoting. A speech that is left open ends with its paragraph.
_SPEECH = [
    regex.compile(pattern)
    for pattern in (
        r"“[^“”]*+”?",
        r"„[^„“”]*+[“”]?",
        r"«[^«»]*+»?",
        r"»[^«»]*+«?",
        r"「[^「」]*+」?",
        r"『[^『』]*+』?",
        r'"[^"]*+"?',
        # An apostrophe has the shape of the closing mark, but follows a letter.
        r"‘(?:[^’]|(?<=\p{L})’(?=\p{L})|(?<=s|in)’(?= \p{Ll}))*+’?",
        r"(?<!\w)'(?=\p{Lu}|\p{L}(?<=\p{P} ..))(?:[^']|(?<=\p{L})')*+'?",
    )
]
_DASH = regex.compile(r"(?:^|(?<=\s))[—–-]+|[—–-]+(?=[\s\p{P}])")
_QUOTE = regex.compile(r"""[“„«»「『"‘]|(?<!\w)'""")
_OPENING_DASH = regex.compile(r"[—–-]")


def chapter_numbers(paragraphs: list[str]) -> list[int]:
    """Of each paragraph; 0 before the first heading.

    Chapters go by their own numbers, and are counted on where those start again. A heading whose
    number is out of step is taken for a mention of that chapter.
    """
    starts, current, before = {}, 0, 0
    for index in _chapter_headings(paragraphs):
        numeral = _NUMERAL.search(paragraphs[index][: _numbering(paragraphs[index])])
        number = value_of(numeral[0]) if numeral else current - before + 1
        if number == 1 and current > before + 1:  # a new volume
            before = current
        if not current or current < before + number <= current + _MOST_MISSING:
            starts[index] = current = before + number
    return list(accumulate((starts.get(index, 0) for index in range(len(paragraphs))), max))


def _numbering(paragraph: str) -> int:
    """The length of the numbering that it starts with, if it is a heading."""
    found = NUMBERING.match(paragraph)
    return found.end() if found and is_heading(paragraph) else 0


def _chapter_headings(paragraphs: list[str]) -> list[int]:
    """Those that say `chapter`, or else the most frequent other form."""
    forms = defaultdict(list)
    for index, paragraph in enumerate(paragraphs):
        if numbering := paragraph[: _numbering(paragraph)]:
            word = _CHAPTER.search(numbering)
            forms["chapter" if word else _NUMERAL.sub("", numbering).lower()].append(index)
    return forms["chapter"] if len(forms["chapter"]) > 1 else max(forms.values(), key=len)


def part_of(paragraphs: list[str], chapters: list[int], part: str) -> list[str]:
    """What each paragraph has of the part, which for many is nothing."""
    if part in VOICES:
        return _voice(paragraphs, part == "dialogue")
    first, last = chapters_of(part)
    highest = max(chapters, default=0)
    if max(first, last if last < float("inf") else 0) > highest:
        raise InputError(
            f"`parts` asks for chapters {part}, but headings such as `Chapter 3` or `第三回` were "
            f"found only up to {highest}. Mend `parts` in books.tsv."
        )
    pairs = zip(paragraphs, chapters, strict=True)
    return [paragraph if first <= chapter <= last else "" for paragraph, chapter in pairs]


def _voice(paragraphs: list[str], is_dialogue: bool) -> list[str]:
    """By the quotation marks that the book uses most, and by dashes that open a paragraph."""
    # One language's closing mark is another's opening one, so only a paragraph's first counts.
    firsts = [found for one in paragraphs if (found := _QUOTE.search(one))]
    speech = max(_SPEECH, key=lambda way: sum(bool(way.match(q.string, q.start())) for q in firsts))
    has_dashes = sum(bool(_OPENING_DASH.match(one)) for one in paragraphs) > len(paragraphs) / 20

    def voices(paragraph: str) -> tuple[list[str], list[str]]:
        if has_dashes and _OPENING_DASH.match(paragraph):
            pieces = _DASH.split(paragraph)
            return pieces[::2], pieces[1::2]
        return speech.split(paragraph), speech.findall(paragraph)

    told = list(map(voices, paragraphs))
    if not any(said for _, said in told):
        raise InputError(
            "`parts` asks for its dialogue, but it has no quotation marks or dialogue dashes. "
            "Mend `parts` in books.tsv."
        )
    return [" ".join(filter(None, map(str.strip, one[is_dialogue]))) for one in told]
