"""Title and imprint pages, and what an edition says of itself at the end."""

from itertools import takewhile

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.paratext.kinds import (
    ADDRESS,
    SPEECH,
    is_heading,
    is_in_title_case,
    is_one_of,
    is_prose,
    mentions,
    opens_with,
    weight,
)

_MOST_LINES = 80  # of title and imprint pages
_MOST_TITLE_LINES = 8  # where no heading shows that they are not the text
_MOST_PROSE = 2500  # letters, among an imprint's lines
_LONGEST_IMPRINT = 1000
_LONGEST_BACK_MATTER = 5000
_LONGEST_TITLE = 90
_SURELY_IMPRINT = regex.compile(
    r"(?i)(?<!\w)©|\bisbn\b|all rights reserved|copyright (?:\(c\) )?\d{4}"
)
_NOT_TITLE = regex.compile(r"[-–—“‘„«»「『\p{Ll}].*|.*[,;:，；：]")


def without_edges(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    """Of one volume."""
    start = _end_of_title_pages(paragraphs)
    end = _start_of_back_matter(paragraphs, start)
    if not any(map(is_prose, paragraphs[start:end])):
        return paragraphs
    left_out.add(Why.TITLE_PAGE, " ".join(paragraphs[:start]))
    left_out.add(Why.BACK_MATTER, " ".join(paragraphs[end:]))
    return paragraphs[start:end]


def _end_of_title_pages(paragraphs: list[str]) -> int:
    end = imprints = prose = 0
    has_prose_since = False
    for index, paragraph in enumerate(paragraphs[:_MOST_LINES]):
        # A sentence about a publisher is the story's, unless it goes on from an imprint.
        if _is_imprint(paragraph) and (0 < end == index or not _may_be_story(paragraph)):
            imprints += 1
            if imprints > 1 or not prose:
                end, has_prose_since = index + 1, False
                continue
        if is_heading(paragraph):
            # A title or a dedication may be written as a sentence.
            is_brief = prose < 2 * _LONGEST_TITLE and _is_title_line(paragraphs[0])
            is_brief &= not (paragraph[0].isdecimal() or any(map(SPEECH.match, paragraphs[:index])))
            return (
                end + _title_lines(paragraphs[end:]) if has_prose_since and not is_brief else index
            )
        if is_prose(paragraph) and not _is_byline(paragraph):
            has_prose_since, prose = True, prose + weight(paragraph)
            if prose > _MOST_PROSE:
                break
    return end + _title_lines(paragraphs[end:])


def _title_lines(paragraphs: list[str]) -> int:
    """One alone is kept, as it may be the first chapter's heading."""
    lines = list(takewhile(_is_title_line, paragraphs[:_MOST_LINES]))
    if any(map(_is_byline, lines)):
        return len(lines)
    following = paragraphs[len(lines) : len(lines) + 2]
    is_before_prose = any(weight(paragraph) > _LONGEST_TITLE for paragraph in following)
    return len(lines) if 1 < len(lines) <= _MOST_TITLE_LINES and is_before_prose else 0


def _is_title_line(line: str) -> bool:
    if weight(line) > _LONGEST_TITLE or is_heading(line):
        return False
    is_title = line.isupper() or is_in_title_case(line) or line.count(" ") < 6
    return _is_byline(line) or (is_title and not is_prose(line) and not _NOT_TITLE.fullmatch(line))


def _is_byline(line: str) -> bool:
    name = regex.sub(r"^\p{Cased}+(?: by| von| par| por| of)?", "", line, flags=regex.IGNORECASE)
    is_name = not regex.search(r"\b\p{Ll}{4}|^ \p{Ll}|[。，]", name)
    return weight(line) < _LONGEST_TITLE and is_name and opens_with("bylines")(line)


def _is_imprint(paragraph: str) -> bool:
    return weight(paragraph) < _LONGEST_IMPRINT and bool(
        _SURELY_IMPRINT.search(paragraph)
        or ADDRESS.search(paragraph)
        or mentions("rights", "imprints")(paragraph)
    )


def _may_be_story(paragraph: str) -> bool:
    opens_as_imprint = opens_with("rights", "imprints", "this_work")(paragraph)
    return is_prose(paragraph) and not (opens_as_imprint or _SURELY_IMPRINT.search(paragraph))


def _start_of_back_matter(paragraphs: list[str], start: int) -> int:
    end, size = len(paragraphs), 0
    has_prose_since = False
    for index in reversed(range(start + 1, len(paragraphs))):
        paragraph = paragraphs[index]
        if (size := size + weight(paragraph)) > _LONGEST_BACK_MATTER or is_heading(paragraph):
            break
        is_imprint = not has_prose_since and _is_imprint(paragraph) and not _may_be_story(paragraph)
        if is_imprint or is_one_of("about_the_edition")(paragraph):
            end, has_prose_since = index, False
        elif is_prose(paragraph) and not _is_imprint(paragraph):
            has_prose_since = True
    return end
