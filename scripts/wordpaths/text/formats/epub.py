"""The documents of an EPUB, in reading order, and which of them it sets apart from the text."""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from wordpaths.text.formats.archives import Archive
from wordpaths.text.formats.markup import html_text
from wordpaths.text.formats.roles import WHY_OF_TYPE
from wordpaths.text.formats.trees import Element, named, parse_xml
from wordpaths.text.left_out import LeftOut, Why

_STARTS = ("bodymatter", "text")
_MOST_FRONT_MATTER = 0.2  # of the book; beyond that a landmark is taken for a slip
_LONGEST_PAGE = 3000  # characters; a title page may share its document with the first chapters


def epub_text(archive: Archive, decode: Callable[[bytes], str], left_out: LeftOut) -> str:
    rootfiles = named(parse_xml(archive.read("META-INF/container.xml")), "rootfile")
    if not rootfiles:
        raise archive.broken("it names no package file")
    package_name = unquote(rootfiles[0].get("full-path", ""))
    package = parse_xml(archive.read(package_name))
    spine = list(_spine(archive, package_name, package))
    if _encrypted_names(archive).intersection(name for name, _ in spine):
        raise archive.encrypted()

    @cache
    def style_sheet(name: str) -> str:
        return archive.read(name).decode(errors="ignore") if name in archive else ""

    def text_of(name: str) -> str:
        source = decode(archive.read(name))
        return html_text(source, left_out, lambda href: style_sheet(_resolved(name, href)))

    texts = [text_of(name) for name, _ in spine]
    reasons = _reasons(spine, texts, dict(_landmarks(archive, package_name, package)))
    pairs = zip(reasons, texts, strict=True)
    return "\n\n".join(text for why, text in pairs if not (why and left_out.takes(why, text)))


def _spine(archive: Archive, package_name: str, package: Element) -> Iterator[tuple[str, bool]]:
    """Each document's name, and whether it is in the reading order."""
    manifest = {item.get("id"): item for item in named(package, "item")}
    for entry in named(package, "itemref"):
        if (item := manifest.get(entry.get("idref"))) is None:
            raise archive.broken(f"its manifest lacks {entry.get('idref')!r}")
        name, is_linear = _resolved(package_name, item.get("href", "")), entry.get("linear") != "no"
        if not item.get("media-type", "").startswith("image/") and (is_linear or name in archive):
            yield name, is_linear


def _landmarks(archive: Archive, package_name: str, package: Element) -> Iterator[tuple[str, str]]:
    """The types of EPUB 2's guide and EPUB 3's landmarks, and the documents that they start."""
    links = [
        (package_name, one.get("type"), one.get("href")) for one in named(package, "reference")
    ]
    for item in named(package, "item"):
        name = _resolved(package_name, item.get("href", ""))
        if "nav" in item.get("properties", "").split() and name in archive:
            found = LexborHTMLParser(archive.read(name)).css(r"[epub\:type~=landmarks] a")
            links += [(name, one.attrs.get("epub:type"), one.attrs.get("href")) for one in found]
    for base, kinds, href in links:
        for kind in (kinds or "").lower().split():
            if href and (kind in _STARTS or "#" not in href):
                yield kind, _resolved(base, href)


def _reasons(
    spine: list[tuple[str, bool]], texts: list[str], landmarks: dict[str, str]
) -> list[Why | None]:
    """Why each document is left out, if it is."""
    names, most = [name for name, _ in spine], _MOST_FRONT_MATTER * sum(map(len, texts))
    starts = [names.index(landmarks[kind]) for kind in _STARTS if landmarks.get(kind) in names]
    start = next(
        (one for one in starts if sum(map(len, texts[:one])) < max(most, _LONGEST_PAGE)), 0
    )
    labels = {name: WHY_OF_TYPE.get(kind) for kind, name in landmarks.items() if kind != "toc"}

    def reason(index: int) -> Why | None:
        name, is_linear = spine[index]
        why = labels.get(name)
        limit = _LONGEST_PAGE if why is Why.TITLE_PAGE else max(most, _LONGEST_PAGE)
        if why and len(texts[index]) < limit and index not in starts:
            return why
        if index < start:
            return Why.FRONT_MATTER
        return None if is_linear else Why.BACK_MATTER

    return list(map(reason, range(len(spine))))


def _resolved(base: str, href: str) -> str:
    path = unquote(href.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), path))


def _encrypted_names(archive: Archive) -> set[str]:
    """Books that anyone can read list their obfuscated fonts here too."""
    name = "META-INF/encryption.xml"
    if name not in archive:
        return set()
    references = named(parse_xml(archive.read(name)), "CipherReference")
    if not references and "META-INF/rights.xml" in archive:
        raise archive.encrypted()
    return {unquote(reference.get("URI", "")) for reference in references}
