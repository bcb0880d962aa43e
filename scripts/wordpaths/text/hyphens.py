"""Tells the hyphen of a word that was divided at a line's end from one that belongs to the word."""

from collections import Counter
from collections.abc import Collection

import regex

from wordpaths.text.lines import CUT, JOINT

# A space stands for the line end where someone else has joined the lines.
_DIVISION = regex.compile(
    rf"[-‐‑](?<=(\p{{L}}[\p{{L}}\p{{M}}]*).)([{CUT} ])(?=(\p{{Ll}}[\p{{Ll}}\p{{M}}]*))"
)
_PAGE_END = regex.compile(rf"{JOINT}(?<=(\p{{Cased}}+).)(?=(\p{{Cased}}+))")
_WORD = regex.compile(r"[\p{L}\p{M}]+(?:[-‐‑][\p{L}\p{M}]+)*")
_SHORTEST_MEMBER = 4  # of a compound; `be-fore` and `in-to` are none
_CLITIC_HOSTS = 5  # so many words take the same ending after a hyphen, as with -il or -то


def rejoin_words(paragraphs: list[str], conjunctions: Collection[str]) -> list[str]:
    """Each divided word as the book spells it elsewhere. `conjunctions` may follow a hyphen that
    stands for the rest of a word, as in `Haus- und Hofmeister`.
    """
    text = "\n".join(paragraphs)
    if (divisions := _DIVISION.findall(text)) or JOINT in text:
        spellings = _Spellings(_DIVISION.sub(CUT, text.replace(JOINT, CUT)), divisions)

        def joint(division: regex.Match[str]) -> str:
            first, gap, second = division.groups()
            if gap == " " or second in conjunctions:
                return "" if spellings.is_plainly_one_word(first, second) else "- "
            return "" if spellings.is_one_word(first, second) else "-"

        text = _DIVISION.sub(joint, text)
        text = _PAGE_END.sub(lambda end: " " * spellings.are_two_words(*end.groups()), text)
    return text.replace(CUT, "").replace(JOINT, "").split("\n") if paragraphs else []


class _Spellings:
    def __init__(self, text: str, divisions: list[tuple[str, str, str]]) -> None:
        self.counts: Counter[str] = Counter()
        for chunk, count in Counter(text.lower().split()).items():
            if CUT not in chunk:
                for word in [chunk] if chunk.isalpha() else _WORD.findall(chunk):
                    self.counts[word.replace("‐", "-").replace("‑", "-")] += count
        self.endings = Counter(word.rpartition("-")[2] for word in self.counts if "-" in word)
        # A typesetter divides any word, and an editor of e-texts only at a word's own hyphen.
        self.votes: Counter[str] = Counter()
        for first, second in {(first, second) for first, gap, second in divisions if gap == CUT}:
            leaning = self.leaning(first, second)
            self.votes[self.kind(first, second)] += (leaning > 0) - (leaning < 0)

    def kind(self, first: str, second: str) -> str:
        if self.counts[first.lower()] and self.endings[second] >= _CLITIC_HOSTS:
            return "a word and a clitic"
        members = (first.lower(), second)
        is_compound = all(len(one) >= _SHORTEST_MEMBER and self.counts[one] for one in members)
        return "two words" if is_compound else "parts of a word"

    def leaning(self, first: str, second: str) -> int:
        """How much more often the book has the word without the hyphen than with it."""
        return self.counts[f"{first}{second}".lower()] - self.counts[f"{first}-{second}".lower()]

    def is_one_word(self, first: str, second: str) -> bool:
        """A word that the book has nowhere else goes as most of its kind do."""
        return (self.leaning(first, second) or self.votes[self.kind(first, second)]) > 0

    def is_plainly_one_word(self, first: str, second: str) -> bool:
        are_words = self.counts[first.lower()] and self.counts[second]
        return self.leaning(first, second) > 0 and not are_words

    def are_two_words(self, first: str, second: str) -> bool:
        counts = [self.counts[word.lower()] for word in (first, second, first + second)]
        return not counts[2] and (all(counts[:2]) or second[0].isupper())
