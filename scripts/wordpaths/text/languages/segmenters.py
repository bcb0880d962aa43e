"""The ways of cutting a run of Chinese characters into words."""

import io
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import regex

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder, writable
from wordpaths.text.formats.loading import read_word_list
from wordpaths.text.tokens import Segmenter

# jieba's time grows as the square of an unpunctuated run. No punctuated book has one this long.
LONGEST_RUN = 1000

# In a dictionary, a word with Chinese in it that jieba would not take for one run of Chinese.
_MIXED_WORD = regex.compile(r"(?m)^(?![\u4e00-\u9fd5]++(?: |$))\S*?\p{Han}\S*+(?! 0\b)")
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
    """jieba; and its words in these paragraphs that no run of Chinese characters holds whole,
    such as T恤 or a user's 玛丽·简.
    """
    tokenizer, mixed_words = _jieba(user_dictionary)
    text = "\n".join(paragraphs)

    def segment(run: str) -> Iterator[str]:
        for start in range(0, len(run), LONGEST_RUN):
            yield from tokenizer.cut(run[start : start + LONGEST_RUN], HMM=hmm)

    return segment, [word for word in mixed_words if word in text]


@lru_cache(1)
def _jieba(user_dictionary: str) -> tuple[Any, list[str]]:
    import jieba  # English books do without it

    jieba.setLogLevel(logging.CRITICAL)
    tokenizer = jieba.Tokenizer()
    # By default it would load its cache from a folder that every user can write to.
    tokenizer.tmp_dir = cache_folder("jieba")
    with suppress(InputError):  # it then does without
        writable(tokenizer.tmp_dir)
    tokenizer.load_userdict(io.StringIO(user_dictionary))
    with tokenizer.get_dict_file() as own:
        return tokenizer, _MIXED_WORD.findall(own.read().decode() + "\n" + user_dictionary)
