"""The text of HTML and Markdown: a blank line between blocks, a line end for each `<br>`."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate

import regex
import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from wordpaths.errors import InputError
from wordpaths.text.formats.roles import LONGEST_HIDDEN, paratext_in, raised_marks_in
from wordpaths.text.formats.tags import BLOCK_TAGS, VOID_TAGS
from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.lines import BLOCK, JOINT, LINE, SOFT_BREAK, laid_out

MAX_DEPTH = 10_000  # a browser's parser takes time as the square of it

_UNREAD = "head, button, noscript, rp, rt, rtc, script, select, style, svg, template, title"
# What pages usually leave to a style sheet, which may not have been saved with them.
_USUAL_STYLES = """
    span.line, span.verse-line, .stanza > span, .poem span[class^=i] {display: block}
    span.i0, span.i1, span.i2, span.i3, span.i4, span.i6, span.i8 {display: block}
    [hidden] {display: none}  pre {white-space: pre}
"""
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
_EMPTY_ELEMENT = re.compile(rf"(?i)<(?!(?:{'|'.join(VOID_TAGS)})\b)([a-z][\w:]*)(\s[^<>]*)?/>")
_NESTING_TAG = re.compile(r"(?i)<(/?)(?!(?:p|li|d[dt]|t[dhr]|r[pt]|font|[abi])\b)([a-z]\w*)")
_PICTURE = "\ufdd8"  # leads the letter that an image shows
_LETTER = regex.compile(r"""["'“‘«„]?[\p{Lu}\p{Han}]""")
_DROP_CAP = regex.compile(
    rf"{_PICTURE}(\W?)(\w)(?:(?!(?<=[AIO]) )\s*+(?=\p{{Ll}})|(?P<twice>(?=\s*\W?\2)))?"
)
_FRONT_MATTER = re.compile(r"\A---\r?\n(?=\w+:)(?:.*\n){1,50}?(?:---|\.\.\.)\r?\n")
_OPENING_TAG = re.compile(r"(?i)<([a-z][a-z0-9]*)(?=[\s>])")


def html_text(source: str, left_out: LeftOut, style_sheet: Callable[[str], str] = str) -> str:
    """`style_sheet` gives the CSS behind a link."""
    tree = _parse(source)
    if not (body := tree.body):
        return ""
    links = tree.css("link[rel~=stylesheet i][href]")
    sheets = [style_sheet(link.attrs.sget("href")) for link in links]
    sheets += [style.text() for style in tree.css("style")]
    for node in tree.css(_UNREAD):
        _replace(node, "")
    for node in body.css(", ".join(BLOCK_TAGS)):
        _enclose(node, BLOCK)
    for node in body.css("br"):
        _replace(node, LINE + (SOFT_BREAK + LINE) * ("soft" in node.attrs))
    for node in body.css("img[alt]"):
        if _LETTER.fullmatch(letter := node.attrs.sget("alt").strip()):
            _replace(node, _PICTURE + letter)
    _apply_styles(body, "\n".join([_USUAL_STYLES, *sheets]), left_out)
    for node, why in paratext_in(body):
        if not left_out.takes(why, node.text()):
            _enclose(node, " ")
        else:
            _drop(node, why)
    for node, label in raised_marks_in(body):
        _replace(node, f"[{'^' * label.isdecimal()}{label}]")
    return laid_out(_DROP_CAP.sub(_drop_cap, body.text()))


def markdown_text(source: str, left_out: LeftOut) -> str:
    from markdown_it import MarkdownIt  # only Markdown books pay for the import

    # In a novel four spaces are a paragraph's indent, not code.
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    # Writers end lines both to wrap and to start a paragraph, so that is decided as in plain text.
    markdown.add_render_rule("softbreak", lambda *_: "<br soft>")
    tags = {*VOID_TAGS, *BLOCK_TAGS, *re.findall(r"</(\w+)", source.lower())}
    source = _OPENING_TAG.sub(lambda tag: "\\" * (tag[1].lower() not in tags) + tag[0], source)
    # Footnotes stay text, and are found as in any other book.
    source = re.sub(r"(?m)^(?=\[\^\w+\]:)", "\n", _FRONT_MATTER.sub("", source))
    return html_text(markdown.render(source.replace("[^", r"\[^")), left_out)


def _parse(source: str) -> LexborHTMLParser:
    # An HTML parser would take XHTML's CDATA for a comment, and its <a/> for an opening tag.
    source = _CDATA.sub(lambda section: html.escape(section[1], quote=False), source)
    source = _EMPTY_ELEMENT.sub(r"<\1\2></\1>", source)
    tags = (tag for tag in _NESTING_TAG.findall(source) if tag[1].lower() not in VOID_TAGS)
    steps = (-1 if closes else 1 for closes, _ in tags)
    if max(accumulate(steps, lambda depth, step: max(0, depth + step)), default=0) > MAX_DEPTH:
        raise InputError(f"its elements are nested over {MAX_DEPTH:,} deep. Save its text as .txt.")
    return LexborHTMLParser(source)


def _apply_styles(body: LexborNode, css: str, left_out: LeftOut) -> None:
    """The last rule for an element counts, however specific an earlier one is."""
    styles: dict[tuple[LexborNode, str], str] = {}
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (settings := dict(_layout_in(rule.content))):
            with suppress(SelectolaxError):  # a browser too passes over what it does not know
                nodes = body.css(tinycss2.serialize(rule.prelude).replace("epub|", r"epub\:"))
                styles |= {(node, name): settings[name] for node in nodes for name in settings}
    for node in body.css("[style*=display i], [style*=white-space i]"):
        styles |= {(node, name): value for name, value in _layout_in(node.attrs.sget("style"))}
    for (node, name), value in styles.items():
        if name == "white-space" and value.startswith("pre"):
            for part in [one for one in node.traverse(include_text=True) if one.is_text_node]:
                part.replace_with(part.text().replace("\n", LINE))
        elif value in ("block", "list-item", "table-row", "table-cell"):
            if node.tag not in BLOCK_TAGS and len(node.text().strip()) > 2:  # not a drop cap
                _enclose(node, BLOCK)
        # A page may hide whole chapters until a script has run.
        elif value == "none" and node.tag != "body" and len(node.text()) < LONGEST_HIDDEN:
            left_out.add(Why.HIDDEN, node.text())
            _drop(node, Why.HIDDEN)


def _layout_in(declarations: object) -> Iterator[tuple[str, str]]:
    for one in tinycss2.parse_blocks_contents(declarations, skip_whitespace=True):
        if one.type == "declaration" and one.lower_name in ("display", "white-space"):
            yield one.lower_name, tinycss2.serialize(one.value).strip().lower()


def _drop(node: LexborNode, why: Why) -> None:
    if why is Why.PAGE_FURNITURE and node.tag in BLOCK_TAGS:
        _replace(node, SOFT_BREAK)
    else:  # a space at its edge may be all that parts the words on either side
        text = node.text()
        _replace(node, " " if text != text.strip() else JOINT * (why is Why.PAGE_FURNITURE))


def _replace(node: LexborNode, text: str) -> None:
    """The node stays, emptied, since lists of nodes that were made earlier may hold it."""
    for child in list(node.iter(include_text=True)):
        child.decompose(recursive=False)
    node.insert_before(text)


def _enclose(node: LexborNode, text: str) -> None:
    node.insert_before(text)
    node.insert_after(text)


def _drop_cap(match: regex.Match[str]) -> str:
    """Pages often give the letter as text too."""
    return match[1] + match[2] if match["twice"] is None or not match[2].isupper() else ""
