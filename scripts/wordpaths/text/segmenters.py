"""The ways of cutting a run of Chinese characters into words."""

import io
import operator
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import filterfalse
from pathlib import Path

import regex

from wordpaths.errors import InputError
from wordpaths.text.tokens import Segmenter
from wordpaths.text.word_lists import read_word_list

# jieba's time grows as the square of an unpunctuated run. No punctuated book has one this long.
LONGEST_RUN = 1000

_JIEBA_WORD = regex.compile(r"[\u4e00-\u9fd5]+")
_HAN = regex.compile(r"\p{Han}")
_ENTRY = regex.compile(r"(\S+)(?: \d+)?(?: [a-z]+)?")


def read_user_dictionary(path: Path) -> str:
    """Its entries, one a line in jieba's format: a word, then optionally a frequency and a tag."""
    entries = read_word_list(path, "user dictionary", "user_dictionary")
    for entry in entries:
        if not _ENTRY.fullmatch(entry):
            raise InputError(
                f"{entry[:40]!r} in the user dictionary {path} is not an entry. "
                "Write one word a line, then optionally its frequency and its tag."
            )
    return "\n".join(entries)


def jieba_segmenter(
    paragraphs: list[str], user_dictionary: str, hmm: bool
) -> tuple[Segmenter, list[str]]:
    """jieba, good for these paragraphs only; and its words that no run of Chinese characters
    holds whole, such as T恤 or a user's 玛丽·简.
    """
    import jieba  # English books do without it

    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = _prefix_dictionary([*paragraphs, user_dictionary])
    tokenizer.initialized = True
    tokenizer.load_userdict(io.StringIO(user_dictionary))

    def segment(run: str) -> Iterator[str]:
        for start in range(0, len(run), LONGEST_RUN):
            yield from tokenizer.cut(run[start : start + LONGEST_RUN], HMM=hmm)

    others = filterfalse(_JIEBA_WORD.fullmatch, tokenizer.FREQ)
    return segment, [word for word in others if tokenizer.FREQ[word] and _HAN.search(word)]


def _prefix_dictionary(texts: list[str]) -> tuple[dict[str, int], int]:
    """jieba's table of words and their prefixes, less the words that cannot occur in `texts`.

    This is quicker to build than the whole table is to load from jieba's cache, and that cache
    lies in a folder that every user can write to.
    """
    beginnings: set[str] = set()
    for text in texts:
        beginnings.update(text, map(operator.add, text, text[1:], strict=False))
    words, frequencies = _jieba_dictionary()
    table = {w: int(f) for w, f in zip(words, frequencies, strict=True) if w[:2] in beginnings}
    for word in list(table):
        for end in range(1, len(word)):
            table.setdefault(word[:end], 0)
    return table, sum(map(int, frequencies))


@cache
def _jieba_dictionary() -> tuple[list[str], list[str]]:
    fields = (files("jieba") / "dict.txt").read_text(encoding="utf-8").split()
    return fields[0::3], fields[1::3]
