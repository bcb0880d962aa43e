"""XML as a tree, and the text of one."""

import re

from lxml import etree

from wordpaths.errors import InputError

type Element = etree._Element

_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")


def parse_xml(source: str | bytes) -> Element:
    """libxml2 refuses nesting over 256 deep and entities that swell, and opens no other file."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    # Text is decoded already, whatever it declares.
    source = _DECLARATION.sub("", source) if isinstance(source, str) else source.lstrip()
    try:
        return etree.fromstring(source, parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? (?:use|try) XML_PARSE_HUGE( option)?", "", error.msg)
        raise InputError(f"its XML is broken ({cause}). Mend it, or use a sound copy.") from None


def text_of(element: Element) -> str:
    return str(etree.tostring(element, method="text", encoding="unicode", with_tail=False))


def replace(element: Element, text: str) -> None:
    element.clear(keep_tail=True)
    element.text = text


def enclose(element: Element, before: str, after: str) -> None:
    element.text, element.tail = before + (element.text or ""), after + (element.tail or "")


def named(root: Element, names: str) -> list[Element]:
    """The elements with any of these names, in any namespace."""
    return list(root.iter(*(f"{{*}}{name}" for name in names.split())))


def name_of(element: Element) -> str:
    return str(element.tag.rpartition("}")[2])
