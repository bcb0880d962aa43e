"""The parts of a web page or an EPUB's document that its own markup sets apart from the text."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from selectolax.lexbor import LexborNode

from wordpaths.text.left_out import Why

# EPUB's structural semantics, which ARIA has with `doc-` before them; ARIA's landmarks; and the
# types of an EPUB 2 guide.
_TYPES = {
    Why.TITLE_PAGE: "cover titlepage title-page halftitlepage copyright-page imprint imprimatur "
    "colophon seriespage",
    Why.CONTENTS: "toc toc-brief landmarks page-list pagelist loi lot index navigation search",
    Why.FRONT_MATTER: "frontmatter preface foreword dedication acknowledgments acknowledgements "
    "contributors other-credits",
    Why.BACK_MATTER: "backmatter appendix bibliography glossary errata",
    Why.NOTICE: "banner contentinfo complementary",
    Why.PAGE_FURNITURE: "pagebreak pageheader pagefooter",
    Why.NOTE_MARK: "noteref backlink",
    Why.NOTE: "note notes footnote footnotes endnote endnotes rearnote rearnotes annotation",
}
WHY_OF_TYPE = {name: why for why, names in _TYPES.items() for name in names.split()}
# The classes and ids of Project Gutenberg, Wikisource, Aozora Bunko, pandoc and Calibre.
_CLASSES = {
    Why.TITLE_PAGE: "titlepage title-page title-block-header copyright-page colophon "
    "headertemplate headercontainer ws-header wst-header bibliographical_information",
    Why.CONTENTS: "toc navbox catlinks mw-editsection footertemplate",
    Why.NOTICE: "pg-boilerplate ws-noexport noprint printfooter licensecontainer licensetpl "
    "licence notation_notes",
    Why.PAGE_FURNITURE: "pagenum pagenumber page-number pageno pagebreak page-break ws-pagenum",
    Why.NOTE_MARK: "noteref fnanchor footnote-ref mw-ref",
    Why.NOTE: "footnote footnotes endnote endnotes references reflist sidenote",
    Why.EDITORIAL: "transnote tnote caption thumbcaption",
}
_WHY_OF_CLASS = {name: why for why, names in _CLASSES.items() for name in names.split()}
_WHY_OF_TAG = {"nav": Why.CONTENTS, "figcaption": Why.EDITORIAL}
_MAIN = "main, [role=main], .mw-parser-output, .main_text"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:(?:page|pg|p|s)\W*)?(?:\d+|[ivxlc]+)?\W*")
_RAISED_MARK = re.compile(r"\s*[\[(]?\^?(\d{1,4}|[*†])[\])]?\s*")
LONGEST_HIDDEN = 5000  # characters
_LONGEST_LINK = 150
_LONGEST_BAR = 1000  # beside the main part; what is longer may be more of the text


def paratext_in(body: LexborNode) -> Iterator[tuple[LexborNode, Why]]:
    """The caller may empty each node before it asks for the next."""
    whole = len(body.text())
    yield from ((node, Why.CONTENTS) for node in _beside_main(body, whole))
    labelled = r"[epub\:type], [role], [class], [id], nav, figcaption"
    for node in dict.fromkeys(body.css(labelled)):
        values = node.attrs
        types = f"{values.sget('epub:type')} {values.sget('role').replace('doc-', '')}"
        if why := _why_of_type(types) or _WHY_OF_TAG.get(node.tag or ""):
            if why is not Why.PAGE_FURNITURE or len(node.text()) < _LONGEST_LINK:
                yield node, why
            continue
        why = _why_of_class(f"{values.sget('class')} {values.sget('id')}")
        if why and _is_as_its_class_says(node, why, whole):
            yield node, why
    yield from ((node, Why.CONTENTS) for node in _lists_of_links(body))


@lru_cache(1000)
def _why_of_type(types: str) -> Why | None:
    names = types.lower().split()
    if {"chapter", "prologue", "epilogue"}.intersection(names):
        return None
    return next((WHY_OF_TYPE[name] for name in reversed(names) if name in WHY_OF_TYPE), None)


@lru_cache(1000)
def _why_of_class(names: str) -> Why | None:
    return next(filter(None, map(_WHY_OF_CLASS.get, names.lower().split())), None)


def _is_as_its_class_says(node: LexborNode, why: Why, whole: int) -> bool:
    """A class is only a style. `pagebreak` may be a chapter that starts on a new page."""
    text = node.text()
    if why is Why.PAGE_FURNITURE:
        return node.tag not in _HEADINGS and len(text) < 99 and bool(_PAGE_NUMBER.fullmatch(text))
    return len(text) < max(LONGEST_HIDDEN, whole / 2)


def _beside_main(body: LexborNode, whole: int) -> list[LexborNode]:
    """A site's own parts, where the page says which is its content."""
    mains = [node for node in body.css(_MAIN) if len(node.text()) > whole / 2]
    beside = []
    for node in (mains[-1], *_ancestors(mains[-1])) if mains else ():
        if node.parent and node.tag not in ("body", "html"):
            beside += [one for one in node.parent.iter() if one != node and one.is_element_node]
    return [
        node for node in beside if node.tag not in _HEADINGS and len(node.text()) < _LONGEST_BAR
    ]


def _lists_of_links(body: LexborNode) -> Iterator[LexborNode]:
    """Menus and contents are blocks with little but links in them."""
    links: Counter[LexborNode] = Counter()
    letters: Counter[LexborNode] = Counter()
    for link in body.css("a[href]"):
        if 0 < (length := _letters_in(link)) < _LONGEST_LINK:
            for node in islice(_ancestors(link), 4):
                if node.tag in _HEADINGS:
                    break
                links[node] += 1
                letters[node] += length
    for node, count in links.items():
        is_block = node.tag in ("div", "p", "ol", "ul", "dl", "table", "center", "footer", "header")
        if count > 1 and is_block and letters[node] > 0.7 * _letters_in(node):
            yield node


def raised_marks_in(body: LexborNode) -> Iterator[tuple[LexborNode, str]]:
    """Raised or linked numbers, and their labels. They open notes as well as call them."""
    for node in body.css('sup, a[href*="#"]'):
        is_heading = node.parent and node.parent.tag in _HEADINGS and node.tag == "a"
        if not is_heading and (mark := _RAISED_MARK.fullmatch(node.text())):
            yield node, mark[1]


def _ancestors(node: LexborNode) -> Iterator[LexborNode]:
    while parent := node.parent:
        yield (node := parent)


def _letters_in(node: LexborNode) -> int:
    return sum(map(str.isalpha, node.text()))
