"""The text of a Word file, with its tracked changes accepted."""

import re

from wordpaths.text.formats.archives import Archive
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
from wordpaths.text.lines import BLOCK, LINE, SOFT_BREAK, laid_out

# A text box is stored twice, the second time as the fallback for old programs.
_UNREAD = "del moveFrom instrText delInstrText rt Fallback posOffset align pctWidth pctHeight"
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": LINE, "br": LINE, "noBreakHyphen": "-"}
_SIGNS |= {"softHyphen": "\xad"}
_PARATEXT_STYLES = {
    r"toc \w+|table of figures|index \w+|contents (?:\d|heading)": Why.CONTENTS,
    r"title|subtitle|author|date": Why.TITLE_PAGE,
    r"caption|image caption": Why.EDITORIAL,
    r"(?:foot|end)note text": Why.NOTE,
    r"header|footer": Why.PAGE_FURNITURE,
}
_PARATEXT_PARTS = {r"(?:foot|end)notes": Why.NOTE, r"(?:header|footer)\d*": Why.PAGE_FURNITURE}
_RAISED_MARK = re.compile(r"\s*[\[(]?(\d{1,4}|[*†])[\])]?")
_LONGEST_TITLE_PAGE = 10  # paragraphs; some writers give every chapter's heading the style Title


def docx_text(archive: Archive, left_out: LeftOut) -> str:
    names = [name for name in archive.members if re.fullmatch(r"word/\w+\.xml", name)]
    main = next((name for name in names if "document" in name), "word/document.xml")
    document = _marked(archive.read(main), left_out)
    styles = _paratext_styles(archive)
    opening = named(document, "p")[:_LONGEST_TITLE_PAGE]
    for style in named(document, "pStyle"):
        why, paragraph = styles.get(_value(style)), next(style.iterancestors("{*}p"), None)
        if not why or paragraph is None or (why is Why.TITLE_PAGE and paragraph not in opening):
            continue
        if left_out.takes(why, text_of(paragraph)):
            replace(paragraph, "")
    texts = [text_of(document)]
    for name in names:
        if why := _first_match(_PARATEXT_PARTS, name[len("word/") : -len(".xml")]):
            paragraphs = text_of(_marked(archive.read(name), left_out)).split(BLOCK)
            texts += [text for text in paragraphs if not left_out.takes(why, text)]
    return laid_out(BLOCK.join(texts))


def _marked(part: bytes, left_out: LeftOut) -> Element:
    """The tree, with no text but what a reader sees, and marks for its breaks."""
    root = parse_xml(part)
    for element in root.iter():  # XML that was indented has spaces between any two elements
        element.tail = None
        if len(element):
            element.text = None
    for element in named(root, _UNREAD):
        replace(element, "")
    for element in named(root, " ".join(_SIGNS)):
        if name_of(element.getparent()) == "r":
            is_page = "page" in element.attrib.values() or "column" in element.attrib.values()
            element.text = LINE + SOFT_BREAK + LINE if is_page else _SIGNS[name_of(element)]
    for setting in named(root, "vanish vertAlign"):
        run = next(setting.iterancestors("{*}r", "{*}pPr"), None)
        if run is None or name_of(run) != "r":
            continue
        if name_of(setting) == "vanish" and _value(setting) not in ("0", "false", "off"):
            left_out.add(Why.HIDDEN, text_of(run))
            replace(run, "")
        elif _value(setting) == "superscript" and (mark := _RAISED_MARK.fullmatch(text_of(run))):
            replace(run, f"[{'^' * mark[1].isdecimal()}{mark[1]}]")
    for paragraph in named(root, "p"):
        # A drop cap is a paragraph of its own.
        frames = paragraph.iterfind("{*}pPr/{*}framePr")
        if not any({"drop", "margin"} & set(frame.attrib.values()) for frame in frames):
            enclose(paragraph, "", BLOCK)
    for box in named(root, "txbxContent"):
        enclose(box, BLOCK, "")
    return root


def _paratext_styles(archive: Archive) -> dict[str, Why | None]:
    """By id, which is in the user's language. Word stores the names in English."""
    part = "word/styles.xml"
    names = parse_xml(archive.read(part)).iterfind("{*}style/{*}name") if part in archive else ()
    return {
        _value(name.getparent(), "styleId"): _first_match(_PARATEXT_STYLES, _value(name).lower())
        for name in names
    }


def _first_match(patterns: dict[str, Why], name: str) -> Why | None:
    return next((why for pattern, why in patterns.items() if re.fullmatch(pattern, name)), None)


def _value(element: Element, attribute: str = "val") -> str:
    return str(element.get(element.tag.removesuffix(name_of(element)) + attribute, ""))
