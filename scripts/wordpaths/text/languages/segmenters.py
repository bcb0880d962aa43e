"""The ways of cutting a run of a script without spaces into words."""

import io
import logging
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import regex

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder, writable
from wordpaths.text.formats.loading import read_word_list
from wordpaths.text.languages.choosing import Language
from wordpaths.text.languages.extras import imported
from wordpaths.text.tokens import Segmenter

# In a dictionary, a word with Chinese in it that jieba would not take for one run of Chinese.
_MIXED_WORD = regex.compile(r"(?m)^(?![\u4e00-\u9fd5]++(?: |$))\S*?\p{Han}\S*+(?! 0\b)")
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
    """jieba; and its words in these paragraphs that no run of Chinese characters holds whole,
    such as T恤 or a user's 玛丽·简.
    """
    tokenizer, mixed_words = _jieba(user_dictionary)
    text = "\n".join(paragraphs)

    return partial(tokenizer.cut, HMM=hmm), [word for word in mixed_words if word in text]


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
