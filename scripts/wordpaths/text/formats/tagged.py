"""The text of corpora that are tokenised or tagged: CoNLL-U, and `word/TAG`.

Words are put together again, so that a tagged book reads as the plain one does. In a script
without spaces, the corpus's own word boundaries are kept.
"""

import io
from collections.abc import Iterator
from typing import Any

import regex

from wordpaths.errors import InputError

_CONLLU = regex.compile(r"\A(?:\s*+#.*\n)*+\s*+1(?:-\d+)?(?:\t[^\t\n]+){9}\r?(?:\n|\Z)")
_TAG = r"(?:[A-Za-z][\w$*+|=:.-]*(?:\]\w+)?|[-.,:;!?'`()*$#][\w.,()*$'`-]*)"
_TAGGED_WORD = {sign: regex.compile(rf"(?<=\S){sign}{_TAG}(?!\S)") for sign in "/_"}
_SAMPLE = 20_000
# The line numbers and the brackets around phrases of the Peking University corpus.
_NOT_TEXT = regex.compile(r"(?m)^\d{8}-\d\d-\d{3}-\d{3}|(?<!\S)\[(?=\p{Han})")
# The tags of a Korean word's morphemes but the last, and the Brown corpus's doubled marks.
_INNER = regex.compile(r"/[A-Z]{2,4}\+(?=\S+/)|(?<=([?!;])/\.) \1/\.")
_CHUNK = regex.compile(r"\s*+(?<!\S)[\[\]](?!\S)\s*")  # the Penn Treebank brackets noun phrases
_BRACKET = regex.compile(r"-[LR][RSC]B-")
_SPLIT_OFF = regex.compile(r"(?i) (?=(?:n['’]t|['’](?:s|m|d|ll|re|ve))\b|[,;:!?])")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}]")


def is_conllu(text: str) -> bool:
    return bool(_CONLLU.match(text[:_SAMPLE]))


def conllu_text(source: str) -> str:
    """A sentence is a paragraph, unless the file marks paragraphs."""
    import conllu

    has_paragraphs, pieces = "# newpar" in source, []
    try:
        for sentence in conllu.parse_incr(io.StringIO(source, newline=None)):
            starts = any(key.startswith(("newpar", "newdoc")) for key in sentence.metadata)
            pieces += ["\n\n" * (starts or not has_paragraphs), *_written_forms(sentence)]
    except (conllu.exceptions.ParseException, KeyError) as error:
        raise InputError(f"its CoNLL-U is broken ({error}). Mend that line.") from None
    return _SPLIT_OFF.sub("", "".join(pieces))


def _written_forms(sentence: Any) -> Iterator[str]:
    """`du`, not the `de` and `le` that follow it. An id such as 2.1 is of an elided word."""
    covered = 0
    for token in sentence:
        match token["id"]:
            case (_, "-", last):
                covered = last
            case int(number) if number > covered:
                pass
            case _:
                continue
        is_joined = (token.get("misc") or {}).get("SpaceAfter") == "No"
        yield token["form"] + " " * (not is_joined or bool(_UNSPACED.search(token["form"])))


def without_tags(text: str) -> str | None:
    """None unless nearly every word has a tag."""
    words = [word for word in text[:_SAMPLE].split() if word.strip("[]=")]  # of Penn's chunks
    for tag in _TAGGED_WORD.values():
        if len(tag.findall(text[:_SAMPLE])) > max(1, 0.8 * len(words)):
            return _SPLIT_OFF.sub(
                "",
                _BRACKET.sub(
                    "(", _NOT_TEXT.sub("", tag.sub("", _INNER.sub("", _CHUNK.sub(" ", text))))
                ),
            )
    return None
