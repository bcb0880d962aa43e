"""Tables of contents: runs of headings with no text between them, which the book has again."""

from bisect import bisect
from collections import defaultdict

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.paratext.kinds import NUMBERING, is_heading, is_one_of, is_prose, weight

_PAGE_NUMBER = regex.compile(r"(?<=\S)(?:[ .…·]*[ .…·]\d{1,4}|(?: ?\.){3,} ?[ivxlc]+)$")
_NOT_LETTERS = regex.compile(r"[\W_]+")
_FEWEST_ENTRIES = 4  # without a title above them
_LONGEST_ENTRY = 1000  # with a chapter's summary
_LONGEST_OPENING = 12  # paragraphs from a heading to the prose: its title, an epigraph, verse


def without_contents(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    book, kept, index = _Book(paragraphs), [], 0
    while index < len(paragraphs):
        if end := book.end_of_contents(index):
            left_out.add(Why.CONTENTS, " ".join(paragraphs[index:end]))
        else:
            kept.append(paragraphs[index])
        index = end or index + 1
    return kept


class _Book:
    def __init__(self, paragraphs: list[str]) -> None:
        self.paragraphs = paragraphs
        self.headings = [bool(NUMBERING.match(one)) and is_heading(one) for one in paragraphs]
        self.places: dict[str, list[int]] = defaultdict(list)
        self.tried = 0

    def end_of_contents(self, start: int) -> int | None:
        """Where the contents that start at this paragraph end, if any do."""
        if is_one_of("contents")(self.paragraphs[start]):
            return self.end_of_list(start + 1, is_titled=True)
        nearby = self.headings[start : start + 2 * _FEWEST_ENTRIES]
        if start < self.tried or not nearby[0] or sum(nearby) < _FEWEST_ENTRIES:
            return None
        end = self.tried = self.end_of_list(start, is_titled=False)
        entries = [index for index in range(start, end) if self.headings[index]]
        listed = sum(self.has_page(one) or self.is_outside(one, start, end) for one in entries)
        return end if listed >= max(_FEWEST_ENTRIES, len(entries) / 2) else None

    def end_of_list(self, start: int, is_titled: bool) -> int:
        if start == len(self.paragraphs):
            return start
        again = self.next_of(start)
        end = start
        while end < (again or len(self.paragraphs)) and self.is_entry(end, start, is_titled):
            end += 1
        if end == len(self.paragraphs) or (end == again and not self.headings[end - 1]):
            return end
        # The text's own first heading, and what stands between it and the prose, is no entry.
        for index in reversed(range(max(start, end - _LONGEST_OPENING), end)):
            if self.has_page(index) or (self.next_of(index) and self.is_first(index, start)):
                return index + 1
            if is_heading(self.paragraphs[index]):
                return index
        return max(start, end - 1)

    def is_entry(self, index: int, start: int, is_titled: bool) -> bool:
        paragraph = self.paragraphs[index]
        if not is_prose(paragraph) or self.headings[index] or self.has_page(index):
            return True
        if not is_titled or weight(paragraph) > _LONGEST_ENTRY:
            return is_titled and len(NUMBERING.findall(paragraph)) > weight(paragraph) / 150
        following = self.paragraphs[index + 1 : index + 3]
        if NUMBERING.match(paragraph) and any(map(NUMBERING.match, following)):
            return self.headings[start]
        if weight(paragraph) < 80 and (self.next_of(index) or not all(map(is_prose, following))):
            return True
        # A summary, if the list's other entries have one and the book has those entries again.
        has_summaries = self.headings[start] and not self.headings[start + 1]
        return bool(has_summaries and self.next_of(start) and any(map(is_heading, following)))

    def has_page(self, index: int) -> bool:
        paragraph = self.paragraphs[index]
        is_short = len(paragraph) < _LONGEST_ENTRY and not NUMBERING.fullmatch(paragraph)
        return is_short and bool(_PAGE_NUMBER.search(paragraph[-100:]))

    def twins(self, index: int) -> list[int]:
        """The paragraphs with the same title, this one among them."""
        if not self.places:
            for one, paragraph in enumerate(self.paragraphs):
                if len(paragraph) < 300:
                    self.places[self.title(one)].append(one)
        return self.places.get(self.title(index), [])

    def title(self, index: int) -> str:
        """Without its numbers, unless it is nothing else."""
        line = self.paragraphs[index]
        line = _PAGE_NUMBER.sub("", line) if self.has_page(index) else line
        number = NUMBERING.match(line)
        titles = (line[number.end() :] if number else line, line)
        return next(filter(None, (_NOT_LETTERS.sub("", one).lower() for one in titles)), "")

    def next_of(self, index: int) -> int | None:
        twins = self.twins(index)
        position = bisect(twins, index)
        return twins[position] if position < len(twins) else None

    def is_first(self, index: int, start: int) -> bool:
        return not any(start <= twin < index for twin in self.twins(index))

    def is_outside(self, index: int, start: int, end: int) -> bool:
        return any(not start <= twin < end for twin in self.twins(index))
