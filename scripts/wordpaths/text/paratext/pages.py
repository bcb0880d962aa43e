"""Running heads and page numbers, which come again page after page, often inside a sentence."""

import unicodedata
from bisect import bisect
from collections import Counter, defaultdict
from itertools import accumulate, pairwise
from statistics import median

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import PAGE_BREAK, SOFT_BREAK
from wordpaths.text.paratext.kinds import NUMBERING, is_prose, weight

_LONGEST_HEAD = 100
_SHORTEST_PAGE, _LONGEST_PAGE = 400, 6000  # characters
_SHORTEST_LINE = 20
_FEWEST = 3
_FEWEST_IN_STEP = 10
_NUMBERED = regex.compile(
    r"[\[(]?(?P<number>\d{1,4})[\])]?(?: [|·•—–-])?(?: (?P<head>.*))?"
    r"|(?P<head>.*?)(?: [|·•—–-])? \[?(?P<number>\d{1,4})\]?"
)
_NOT_LETTERS = regex.compile(r"[^\p{L}\d]")
_UNFINISHED = regex.compile(r"[\p{L}-]")
_PUNCTUATED = regex.compile(r"[ ，。、]")
_GOES_ON = regex.compile(r"[\p{Ll}\p{Lo}]")


def without_running_heads(text: str, left_out: LeftOut) -> str:
    lines = text.split("\n")
    book = _Lines(lines)
    heads = [one for group in book.groups().values() for one in book.heads_among(group)]
    for index in {*heads, *book.numbered_between(heads)}:
        left_out.add(Why.PAGE_FURNITURE, book.texts[index])
        lines[book.places[index]] = SOFT_BREAK
    return "\n".join(lines)


def _letters_of(head: str) -> str:
    """A scan gets a head's accents and stops wrong on many pages."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFD", head)) or head


class _Lines:
    """The lines that have text. An index counts only those."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.places = [i for i, line in enumerate(lines) if line.strip() not in ("", SOFT_BREAK)]
        self.texts = [lines[place].strip() for place in self.places]
        self.starts = list(accumulate(map(len, self.texts), initial=0))
        self.breaks = [i for i, line in enumerate(lines) if line == PAGE_BREAK]
        self.numbers: dict[int, int] = {}
        self.candidates: set[int] = set()

    def groups(self) -> dict[tuple[str, bool], list[int]]:
        """Short lines that are the same but for a number at one end, and whether they have one."""
        counts, groups = Counter(self.texts), defaultdict(list)
        for index, text in enumerate(self.texts):
            may_be_numbered = text[0].isdecimal() or text[-1].isdecimal() or text[-1] == "]"
            if not may_be_numbered and counts[text] < _FEWEST:
                continue
            line = " ".join(text.split())
            found = _NUMBERED.fullmatch(line) if len(line) < _LONGEST_HEAD else None
            # The number in `Chapter 3` is not a page's.
            if found and not (found["head"] and NUMBERING.fullmatch(line)):
                self.numbers[index] = int(found["number"])
                groups[_letters_of(found["head"] or ""), True].append(index)
            elif weight(line) < _LONGEST_HEAD and not is_prose(line):
                groups[line, False].append(index)
        self.candidates = {index for group in groups.values() for index in group}
        return groups

    def heads_among(self, group: list[int]) -> list[int]:
        is_numbered = group[0] in self.numbers
        at_edges = list(filter(self.is_at_edge, group)) if self.breaks else []
        pages = [bisect(self.breaks, self.places[index]) for index in at_edges]
        # A refrain may close a page too, but not one page after another.
        if len(pages) >= _FEWEST and median(b - a for a, b in pairwise(pages)) <= 2:
            return at_edges
        gaps = [self.starts[b] - self.starts[a] for a, b in pairwise(group)]
        if not is_numbered and median(gaps or [0]) < _SHORTEST_PAGE:  # a refrain, or a speaker
            return []
        interruptions = sum(map(self.interrupts, group))
        if interruptions >= max(2 if is_numbered else _FEWEST, len(group) / 4):
            return group
        return group if is_numbered and self.count_pages(group) else []

    def is_at_edge(self, index: int) -> bool:
        """Among the first or the last two lines of a page."""
        low, high = index - 2, index + 2
        if low < 0 or high >= len(self.places):
            return True
        return bisect(self.breaks, self.places[low]) < bisect(self.breaks, self.places[high])

    def interrupts(self, index: int) -> bool:
        """Whether the line stands out in the middle of a sentence, alone or with another."""
        before = index - 1 - (index - 1 in self.candidates)
        after = index + 1 + (index + 1 in self.candidates)
        if before < 0 or after >= len(self.texts):
            return False
        line, previous, place = self.texts[index], self.texts[before], self.places[index]
        is_set_off = not (self.lines[place - 1].strip() and self.lines[place + 1].strip())
        is_short = is_set_off and len(line) < 0.7 * len(previous)
        return bool(
            (index in self.numbers or line.isupper() or is_short)
            and weight(previous) > _SHORTEST_LINE
            and _UNFINISHED.match(previous[-1])
            and _PUNCTUATED.search(previous)
            and not NUMBERING.match(previous)
            and _GOES_ON.match(self.texts[after])
        )

    def count_pages(self, group: list[int]) -> bool:
        """Whether their numbers rise at a page's pace. So do those of sonnets and of days."""
        if len(group) < _FEWEST_IN_STEP:
            return False
        line = " ".join(self.texts[group[0]].split())
        head = line.strip("0123456789 |·•—–-[]()").lower()
        is_title = any(head == text.lower() for text in self.texts[:40])
        steps = [(self.numbers[b] - self.numbers[a], a, b) for a, b in pairwise(group)]
        paces = [(self.starts[b] - self.starts[a]) / step for step, a, b in steps if step > 0]
        if len(paces) < 0.9 * len(steps) or (pace := median(paces)) > _LONGEST_PAGE:
            return False
        is_even = sum(abs(one - pace) < 0.25 * pace for one in paces) > 0.75 * len(paces)
        is_past_dates = max(map(self.numbers.__getitem__, group)) > 31
        is_verso = line.isupper() and line[0].isdecimal() and is_past_dates
        return is_title or is_verso or (not head and is_even)

    def numbered_between(self, heads: list[int]) -> list[int]:
        """The heads of short chapters are too few to be known, but their numbers fit the others."""
        known = sorted(index for index in heads if index in self.numbers)

        def fits(index: int) -> bool:
            position = bisect(known, index)
            if not 0 < position < len(known) or is_prose(self.texts[index]):
                return False
            low, high = (self.numbers[known[one]] for one in (position - 1, position))
            return low < self.numbers[index] < high < low + 10

        return list(filter(fits, self.numbers))
