"""Lemmas: from a tagger in English, an analyser in Japanese and Korean, else a dictionary."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, chain, takewhile
from pathlib import Path
from typing import Any

from wordpaths.text.languages.extras import imported
from wordpaths.text.languages.segmenters import sudachi
from wordpaths.text.marks import PARAGRAPH, is_mark

# Put there by envs/wordpaths.post-deploy.sh.
MODEL = Path(sys.base_prefix, "share/spacy/en_core_web_sm/en_core_web_sm-3.8.0")
# The tagger sees four tokens to each side, and its memory grows with the tokens in a batch.
LONGEST_PIECE = 500
PIECES_AT_ONCE = 16


UNINFLECTED = ("zh", "th", "lo", "km", "my", "vi")
SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}

type Paragraphs = Sequence[Sequence[str]]


def extra_for_lemmas(language: str) -> str | None:
    if language in ("en", *UNINFLECTED):
        return None
    return {"ja": "sudachipy", "ko": "kiwipiepy"}.get(language, "simplemma")


def lemmas_of(paragraphs: Paragraphs, texts: Sequence[str], language: str) -> list[str] | None:
    """One for each token, or None for a language that has none. Marks stay."""
    tokens = list(chain.from_iterable(paragraphs))
    lemmas: Iterable[str]
    match extra_for_lemmas(language):
        case None:
            lemmas = english_lemmas(paragraphs, texts) if language == "en" else tokens
        case "sudachipy":
            lemmas = chain.from_iterable(map(japanese_lemmas, paragraphs))
        case "kiwipiepy":
            lemmas = map(cache(partial(korean_lemma, imported("kiwipiepy").Kiwi())), tokens)
        case _:
            lemmatize = partial(
                imported("simplemma").lemmatize, lang=SIMPLEMMA_CODES.get(language, language)
            )
            try:
                lemmatize("a")
            except ValueError:
                return None
            spelt = chain.from_iterable(map(with_capitals, paragraphs, texts, strict=False))
            lemmas = map(cache(lemmatize), spelt)
    plain = cache(
        lambda token, lemma: (
            token if is_mark(token) or is_mark(lemma) else lemma.replace("İ", "i").lower()
        )
    )
    return list(map(plain, tokens, lemmas, strict=True))


def japanese_lemmas(tokens: Sequence[str]) -> Iterator[str]:
    """The analyser sees the tokens together again, since a form alone can be several words'."""
    for start in range(0, len(tokens), LONGEST_PIECE):
        piece = tokens[start : start + LONGEST_PIECE]
        words = sudachi().tokenize("".join(piece)[:10_000])
        forms = {(word.begin(), word.surface()): word.dictionary_form() for word in words}
        places = zip(accumulate(map(len, piece), initial=0), piece, strict=False)
        yield from (forms.get(place, place[1]) for place in places)


def korean_lemma(kiwi: Any, word: str) -> str:
    """Without the particles and endings that are written with it."""
    first, *rest = kiwi.tokenize(word) or [None]
    if first is None:
        return word
    stems = [first, *takewhile(lambda part: not part.tag.startswith(("J", "E", "VC")), rest)]
    return "".join(part.form for part in stems[:-1]) + str(stems[-1].lemma)


def with_capitals(tokens: Sequence[str], text: str) -> Iterator[str]:
    """The tokens as the paragraph spells them: capitals tell the name Banks from banks."""
    text = text.replace("İ", "I").replace("’", "'")  # İ alone grows longer in lower case
    lowered, position = text.lower(), 0
    for token in tokens:
        found = -1 if is_mark(token) else lowered.find(token, position)
        if found < 0:
            yield "." if token == PARAGRAPH else token
        else:
            position = found + len(token)
            yield text[found:position]


def lemma_of(word: Any, irregular: Any) -> str:
    """spaCy tries its suffix rules before its irregular forms, which gives `leave` and `ashe`."""
    is_inflected = word.lemma_.lower() != word.lower_
    listed = irregular.get(word.pos_.lower(), {}).get(word.lower_) if is_inflected else None
    return str(listed[0] if listed else word.lemma_).lower()


def english_lemmas(paragraphs: Paragraphs, texts: Sequence[str]) -> list[str]:
    """Words with an apostrophe stay, as they are two in one."""
    import spacy  # slow, and most runs do without it

    tagger = spacy.load(MODEL, exclude=["parser", "ner"])
    pieces = (
        spacy.tokens.Doc(tagger.vocab, words[start : start + LONGEST_PIECE])
        for words in map(list, map(with_capitals, paragraphs, texts, strict=False))
        for start in range(0, len(words), LONGEST_PIECE)
    )
    tagged = tagger.pipe(pieces, batch_size=PIECES_AT_ONCE)
    lemmatizer: Any = tagger.get_pipe("lemmatizer")
    irregular = lemmatizer.lookups.get_table("lemma_exc")
    lemmas = (lemma_of(word, irregular) for piece in tagged for word in piece)
    pairs = zip(chain.from_iterable(paragraphs), lemmas, strict=True)
    return [token if "'" in token else lemma for token, lemma in pairs]
