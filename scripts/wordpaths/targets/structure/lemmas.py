"""English lemmas, which follow the part of speech."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wordpaths.text.marks import PARAGRAPH, is_mark

# Put there by envs/wordpaths.post-deploy.sh.
MODEL = Path(sys.base_prefix, "share/spacy/en_core_web_sm/en_core_web_sm-3.8.0")
# The tagger sees four tokens to each side, and its memory grows with the tokens in a batch.
LONGEST_PIECE = 500
PIECES_AT_ONCE = 16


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


def lemmas_of(paragraphs: Sequence[Sequence[str]], texts: Sequence[str]) -> list[str]:
    """One for each token. Marks stay, and so do words with an apostrophe, which are two in one."""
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
    tokens = (token for paragraph in paragraphs for token in paragraph)
    return [
        token if "'" in token or is_mark(token) or is_mark(lemma) else lemma
        for token, lemma in zip(tokens, lemmas, strict=True)
    ]
