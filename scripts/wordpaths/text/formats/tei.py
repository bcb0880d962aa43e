"""The body of a TEI document, and what its header says of the book."""

import re
from html.entities import html5

from wordpaths.errors import InputError
from wordpaths.text.formats.trees import (
    Element,
    enclose,
    name_of,
    named,
    parse_xml,
    replace,
    text_of,
)
from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import BLOCK, laid_out

_BLOCKS = (
    "p ab l lg head div div1 div2 div3 div4 item cell row sp speaker trailer opener closer "
    "dateline salute signed byline epigraph argument titlePart castItem addrLine front back"
)
_UNREAD = "teiHeader facsimile standOff sourceDoc del rdg rdgGrp rt figDesc desc index"
_EMENDED = "corr reg abbr"  # of a choice: what the author meant, and did not spell out
_PARATEXT = {
    "front": Why.FRONT_MATTER,
    "back": Why.BACK_MATTER,
    "titlePage": Why.TITLE_PAGE,
    "note": Why.NOTE,
    "fw": Why.PAGE_FURNITURE,
    "figure": Why.EDITORIAL,
}
_PARATEXT_DIVISIONS = {
    **dict.fromkeys(("titlepage", "imprint", "imprimatur", "colophon"), Why.TITLE_PAGE),
    **dict.fromkeys(("contents", "toc", "index"), Why.CONTENTS),
    **dict.fromkeys(("notes", "footnotes", "endnotes"), Why.NOTE),
    **dict.fromkeys(("front", "liminal", "dedication"), Why.FRONT_MATTER),
    **dict.fromkeys(("back", "advertisement", "corrigenda"), Why.BACK_MATTER),
}
_NOTE_MARK = re.compile(r"\W*(?:\d{1,4}|[a-z*†])\W*")
_IN_WORD = "\ufdd8"  # holds the place of a break that does not end a word
_ENTITY = re.compile(r"&(\w+;)")
_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d")
_EDITION = re.compile(r"(?i)\s*[:(][^:(]*ELTeC.*")
_LIFE = re.compile(r"\s*\([^()]*\d[^()]*\)\.?$")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def read_tei(source: str, left_out: LeftOut) -> tuple[str, dict[str, str]]:
    root = parse_xml(_ENTITY.sub(_as_number, source))
    if name_of(root) not in ("TEI", "TEI.2", "teiCorpus"):
        raise InputError(
            f"this is XML with the root <{name_of(root)}>, not TEI. "
            "Convert it to TEI, or save its text as .txt."
        )
    details = _details(root)
    for element in named(root, _UNREAD):
        replace(element, "")
    for choice in named(root, "choice"):
        if len(choice):
            replace(choice, text_of((named(choice, _EMENDED) or choice)[0]))
    _mark_breaks(root)
    for element in named(root, " ".join([*_PARATEXT, "div div1 ref"])):
        # One inside another that is left out has left the tree with it.
        if (why := _why_left_out(element)) and root in element.iterancestors():
            if left_out.takes(why, text_of(element)):
                # What interrupts a divided word keeps the line end, and the rest leave no trace.
                replace(element, "\n" if why is Why.PAGE_FURNITURE else "")
            else:
                enclose(element, " ", " ")
    pieces = (piece.strip(" \t\n") for piece in text_of(root).replace("⸗", "-").split(_IN_WORD))
    return laid_out("\n".join(piece + "\xad" * piece[-1:].isalpha() for piece in pieces)), details


def _as_number(entity: re.Match[str]) -> str:
    """Older TEI leaves such as `&eacute;` to a DTD, which is not at hand."""
    return "".join(f"&#{ord(one)};" for one in html5.get(entity[1], "")) or entity[0]


def _mark_breaks(root: Element) -> None:
    for element in named(root, _BLOCKS):
        enclose(element, BLOCK, BLOCK)
    for element in named(root, "lb pb cb"):
        element.text = _IN_WORD if element.get("break") == "no" else "\n"
    for element in named(root, "s label stage"):
        enclose(element, " ", " ")
    for element in named(root, "w pc gap space"):
        if element.get("join") != "right" and name_of(element.getparent()) != "w":
            enclose(element, "", " ")


def _why_left_out(element: Element) -> Why | None:
    if name_of(element) == "ref":
        return Why.NOTE_MARK if _NOTE_MARK.fullmatch(text_of(element)) else None
    kind = element.get("type", "").strip().lower()
    return _PARATEXT.get(name_of(element)) or _PARATEXT_DIVISIONS.get(kind)


def _details(root: Element) -> dict[str, str]:
    def stated(name: str) -> list[str]:
        """In the file's own statement, or else in its source's."""
        found = (named(statement, name) for statement in named(root, "titleStmt"))
        return list(map(_plain, next(filter(None, found), [])))

    sources = [one for one in named(root, "bibl") if one.get("type") == "firstEdition"]
    # Of other sources' dates, the earliest is the nearest to the first edition's.
    dates = [
        sorted(_YEAR.findall(" ".join([*date.attrib.values(), text_of(date)])))
        for source in sources or named(root, "sourceDesc creation")
        for date in named(source, "date")
        if date.getparent().get("type") != "digitalSource"
    ]
    # TextGrid gives the author's life as the span in which a work was written.
    years = [some[0] for some in dates if some and int(some[-1]) - int(some[0]) <= 10]
    languages = [one.get("ident") for one in named(root, "language")]
    languages += [one.get(_LANGUAGE) for one in (*named(root, "text"), root)]
    details = {
        "title": _EDITION.sub("", next(iter(stated("title")), "")),
        "author": "; ".join(_LIFE.sub("", author) for author in stated("author") if author),
        "year": min(years, default=""),
        "language": next(filter(None, languages), ""),
    }
    return {name: value for name, value in details.items() if value}


def _plain(element: Element) -> str:
    """The parts of a name are often written without a space between them."""
    parts = named(element, "surname forename")
    return " ".join(" ".join(map(text_of, parts or [element])).split())
