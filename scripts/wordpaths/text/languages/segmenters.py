"""The ways of cutting a run of a script without spaces into words."""

import io
import logging
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import regex

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder, writable
from wordpaths.text.formats.loading import read_word_list
from wordpaths.text.languages.choosing import Language
from wordpaths.text.languages.extras import imported
from wordpaths.text.languages.simplifying import simplify
from wordpaths.text.tokens import HAN, Segmenter

# In a dictionary, a word with Chinese in it that jieba would not take for one run of Chinese.
_MIXED_WORD = regex.compile(r"(?m)^(?![\u4e00-\u9fd5]++(?: |$))\S*?\p{Han}\S*+(?! 0\b)")
_RARE_CHARACTER = re.compile("([^\u4e00-\u9fd5])")
_RUN = regex.compile(rf"(?V1){HAN}+")
CHECKED_RUNS = 100  # about so many in each book
NEAR_TIES = 0.001  # a share of the runs, and far above what novels have
_ENTRY = regex.compile(r"(\S+)(?: \d+)?(?: [a-z]+)?")


def extra_for(language: Language) -> str | None:
    """The extra that cuts this language's words. Chinese has jieba, which is always there."""
    if not language.is_unspaced or language.code == "zh":
        return None
    return "sudachipy" if language.script in ("Japanese", "Han") else "icu4py"


def dictionary_segmenter(language: Language) -> Segmenter:
    if extra_for(language) == "sudachipy":
        return lambda run: [word.surface() for word in sudachi().tokenize(run)]
    return partial(imported("icu4py.breakers").WordBreaker, locale="und")


@cache
def sudachi() -> Any:
    """Mode A gives the short units of UniDic, which corpora of Japanese count as words."""
    return imported("sudachipy").Dictionary(dict="core").tokenizer(mode="A")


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
    """jieba's way of cutting; and its words in these paragraphs that no run of Chinese characters
    holds whole, such as T恤 or a user's 玛丽·简.
    """
    text, mixed_words = "\n".join(paragraphs), _mixed_words() + _MIXED_WORD.findall(user_dictionary)
    segment = partial(_jieba(user_dictionary).cut, HMM=hmm) if user_dictionary else _rjieba(hmm)
    return segment, [word for word in mixed_words if word in text]


def _rjieba(hmm: bool) -> Segmenter:
    """jieba's port to Rust. It would join the rare characters that jieba leaves alone."""
    import rjieba  # English books do without it

    def segment(run: str) -> Iterable[str]:
        if not _RARE_CHARACTER.search(run):
            return rjieba.cut(run, hmm)
        return [word for part in _RARE_CHARACTER.split(run) for word in rjieba.cut(part, hmm)]

    return segment


def runs_to_check(paragraphs: list[str]) -> list[str]:
    """Some runs of Chinese characters from all along a book."""
    some = paragraphs[:: max(1, len(paragraphs) // CHECKED_RUNS)]
    return [run[0] for text in some if (run := _RUN.search(simplify(text[:200])))]


def check_rjieba(runs: Collection[str], hmm: bool) -> None:
    """jieba is the reference. A rare near tie, as in 常在我, goes the other way in rjieba."""
    segment = _rjieba(hmm)
    others = [run for run in runs if segment(run) != _jieba("").lcut(run, HMM=hmm)]
    if len(others) > 1 + NEAR_TIES * len(runs):
        raise RuntimeError(
            f"rjieba cuts {len(others)} of {len(runs)} runs otherwise than jieba, such as "
            f"{others[0]}. Please report this. With any `user_dictionary`, jieba itself is used."
        )


@cache
def _mixed_words() -> list[str]:
    """Of jieba's dictionary, which is read without the slow import of jieba."""
    return _MIXED_WORD.findall(
        distribution("jieba").locate_file("jieba/dict.txt").read_bytes().decode()
    )


@lru_cache(1)
def _jieba(user_dictionary: str) -> Any:
    import jieba

    jieba.setLogLevel(logging.CRITICAL)
    tokenizer = jieba.Tokenizer()
    # By default it would load its cache from a folder that every user can write to.
    tokenizer.tmp_dir = cache_folder("jieba")
    with suppress(InputError):  # it then does without
        writable(tokenizer.tmp_dir)
    tokenizer.load_userdict(io.StringIO(user_dictionary))
    return tokenizer
