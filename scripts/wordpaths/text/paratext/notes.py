"""Note marks, and the notes that they call."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.paratext.kinds import is_heading, is_one_of, is_prose

_SIGN = r"\d{1,4}|[*†‡]{1,3}"
_MARK = regex.compile(
    r"\[(?:(\d{1,3}|[*†‡]{1,3})|\^(\w{1,30})|[注註] ?(\d+)|(?<=\S\[)([A-Z])(?=\](?!\w)))\]"
    r"|〔[注註]?(\d{1,3})〕|\{(\d{1,4})\}|[(（][注註] ?(\d+)[)）]|([①-⑳]|[⁰¹²³⁴-⁹]{1,3})"
)
_MARKS_START = re.compile(r"[\[〔{(（①-⑳⁰¹²³⁴-⁹]")  # which is found ten times as fast
# `mill1` and `mill(1)` are marks only in a book where they count up.
_GLUED = regex.compile(
    r"(\d{1,3})(?<=\p{Ll}{2}[.,;:!?”’»\"']{0,2}\d+)(?![\w.,:]?\d|\w)|\((?<=\S\()(\d{1,3})\)"
)
_FEWEST_GLUED = 5
_STAR = regex.compile(r"(?<=[^\s*])\*(?![\w*])")
_PLAIN_LABEL = regex.compile(rf"\[([A-Z])\]|({_SIGN})(?:[.):]? |\.?$|(?<=\*)(?=\w))")
_GOES_ON = regex.compile(r"[\d ]*\p{Ll}")
_LONGEST_NOTE = 6  # paragraphs


class Label(NamedTuple):
    name: str
    is_distinct: bool  # in a form that no heading and no list has
    is_alone: bool


def without_notes(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    text = "\n".join(paragraphs)
    numbers = [int(a or b) for a, b in _GLUED.findall(text)]
    in_step = sum(after in (1, before + 1) for before, after in pairwise([0, *numbers]))
    if in_step >= max(_FEWEST_GLUED, 0.7 * len(numbers)) and len(set(numbers)) > 2:
        paragraphs = _GLUED.sub(lambda mark: f"[{mark[1] or mark[2]}]", text).split("\n")

    def dropped(mark: regex.Match[str]) -> str:
        left_out.add(Why.NOTE_MARK, mark[0])
        return " " * mark.string[mark.end() : mark.end() + 1].isalnum()

    book, kept, index = _Book(paragraphs), [], 0
    while index < len(paragraphs):
        if end := book.end_of_notes(index):
            left_out.add(Why.NOTE, " ".join(paragraphs[index:end]))
        else:
            book.call(index)
            paragraph = paragraphs[index]
            kept.append(_MARK.sub(dropped, paragraph).strip() if book.marks[index] else paragraph)
        index = end or index + 1
    return list(filter(None, kept))


def _marks_in(paragraph: str) -> list[regex.Match[str]]:
    first = _MARKS_START.search(paragraph)
    return list(_MARK.finditer(paragraph, first.start())) if first else []


def _name(mark: regex.Match[str]) -> str:
    return unicodedata.normalize("NFKC", mark[mark.lastindex or 0])


def _label(paragraph: str) -> Label | None:
    found = _MARK.match(paragraph) or _PLAIN_LABEL.match(paragraph)
    if not found or (found[0].startswith("*") and "*" in paragraph[found.end() :]):
        return None
    is_alone = found[0] == paragraph
    is_distinct = found.re is _MARK or (found[0].startswith(("[", "*", "†")) and not is_alone)
    return Label(_name(found), is_distinct, is_alone)


def _opens_section(paragraph: str) -> bool:
    return is_heading(paragraph) or (paragraph[:4].isupper() and not is_prose(paragraph))


class _Book:
    def __init__(self, paragraphs: list[str]) -> None:
        self.paragraphs = paragraphs
        self.labels = list(map(_label, paragraphs))
        self.marks = list(map(_marks_in, paragraphs))
        self.called: Counter[str] = Counter()  # the marks so far whose notes have not come
        self.tried = 0
        # Stars also part scenes, hide names and come of bad scans. As marks they pair up.
        stars = sum(len(_STAR.findall(one)) for one in paragraphs if "*" in one)
        starred = sum(bool(one and one.name == "*" and not one.is_alone) for one in self.labels)
        self.has_star_notes = stars <= 1.5 * starred

    def call(self, index: int) -> None:
        self.called.update(_name(mark) for mark in self.marks[index] if mark.start())
        if self.has_star_notes and _STAR.search(self.paragraphs[index]):
            self.called["*"] += 1

    def end_of_notes(self, start: int) -> int | None:
        """Where the notes that start at this paragraph end, if any do."""
        is_titled = is_one_of("notes")(self.paragraphs[start])
        if start < self.tried or not (is_titled or self.labels[start]):
            return None
        labels, end = self.run_from(start + is_titled, is_titled)
        called = sum(self.called[label.name] > 0 for label in labels)
        is_last = end == len(self.paragraphs)
        if not labels:
            return start + 1 if "footnote" in self.paragraphs[start].lower() else None
        if labels[0].is_distinct:
            are_notes = called >= len(labels) / 2
        elif len(labels) == 1 and _GOES_ON.match(self.paragraphs[end - 1]):
            are_notes = False  # a number at a page's foot, and the next page's text
        else:  # as a list or numbered sections are
            are_notes = called > len(labels) / 2 and (
                is_last or _opens_section(self.paragraphs[end])
            )
        size = sum(map(len, self.paragraphs[start:end]))
        is_appended = is_last and len(labels) > 2 and labels[-1].is_alone and self.is_small(size)
        if not (are_notes or is_appended or (is_titled and (called or self.is_appendix(start)))):
            self.tried = end
            return None
        for label in labels:
            self.called[label.name] -= self.called[label.name] > 0
        return end

    def run_from(self, start: int, is_titled: bool) -> tuple[list[Label], int]:
        """The labels of one note after another, and where the last of those notes ends."""
        labels: list[Label] = []
        end = position = start
        while position < min(len(self.paragraphs), end + _LONGEST_NOTE):
            label = self.labels[position]
            if label and (position == end or self.resumes(labels, label, is_titled)):
                labels.append(label)
                end = position = min(position + 1 + label.is_alone, len(self.paragraphs))
            elif self.marks[position] or not (
                is_titled or (len(labels) > 1 and labels[-1].is_distinct)
            ):
                break
            else:
                position += 1
        return labels, end

    def resumes(self, labels: list[Label], label: Label, is_titled: bool) -> bool:
        """Whether what stands between the last note and this one is the rest of that note."""
        last = labels[-1].name if labels else "0"
        is_next = last.isdecimal() and label.name == str(int(last) + 1)
        is_called = self.called[label.name] > sum(one.name == label.name for one in labels[-50:])
        return (is_next and (is_titled or is_called)) or (is_titled and is_called)

    def is_appendix(self, start: int) -> bool:
        return start > 0.9 * len(self.paragraphs)

    def is_small(self, size: int) -> bool:
        return size < 0.02 * sum(map(len, self.paragraphs))
