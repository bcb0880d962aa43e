"""Licences and notices, wherever they stand.

Repetition alone shows nothing, since a refrain repeats too. A notice also speaks of rights, or of
a website.
"""

import re
from collections import Counter

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.paratext.kinds import ADDRESS, mentions, opens_with

_REPEATED = 3
_LONGEST_NOTICE = 1500
_LONGEST_SENTENCE = 300
_STAMP = re.compile(
    r"(?i)(?:retrieved|exported|downloaded) from \W?(?:http|www|wikisource)|©|ISBN\b"
)
_SENTENCE_END = re.compile(r"""([.!?][”’»"']? |[。！？][”」]?)""")
_SPEECH = re.compile(r"[-–—“„«»「\"]")


def without_notices(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    counts = Counter(paragraphs)
    notices = {paragraph for paragraph in counts if _is_notice(paragraph, counts[paragraph])}
    for paragraph in filter(notices.__contains__, paragraphs):
        left_out.add(Why.NOTICE, paragraph)
    paragraphs = [paragraph for paragraph in paragraphs if paragraph not in notices]

    pieces = [_SENTENCE_END.split(paragraph) for paragraph in paragraphs]
    sentences = Counter(_bare(sentence) for some in pieces for sentence in some[::2])
    notices = {
        sentence
        for sentence, count in sentences.items()
        if count >= _REPEATED and len(sentence) < _LONGEST_SENTENCE and _is_of_publishing(sentence)
    }

    def kept(some: list[str]) -> str:
        for index in range(0, len(some), 2):
            if _bare(some[index]) in notices:
                left_out.add(Why.NOTICE, "".join(some[index : index + 2]))
                some[index : index + 2] = [""] * len(some[index : index + 2])
        return "".join(some).strip()

    return list(filter(None, map(kept, pieces))) if notices else paragraphs


def _bare(sentence: str) -> str:
    return sentence.rstrip(".!?")


def _is_notice(paragraph: str, count: int) -> bool:
    if len(paragraph) > _LONGEST_NOTICE:
        return False
    is_licence = opens_with("this_work")(paragraph) and mentions("rights")(paragraph)
    is_repeated = count >= _REPEATED and _is_of_publishing(paragraph)
    return bool(is_licence or is_repeated or _STAMP.match(paragraph))


def _is_of_publishing(text: str) -> bool:
    is_marked = mentions("rights", "adverts")(text) or ADDRESS.search(text)
    return bool(is_marked and not _SPEECH.match(text))
