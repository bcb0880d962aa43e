"""The text of HTML and Markdown: a blank line between blocks, a line end for each `<br>`."""
# Word lists read better as strings.
# ruff: noqa: SIM905

import re
from collections import Counter
from html.parser import HTMLParser

from wordpaths.text.lines import SOFT_BREAK, join_lines

BLOCK_TAGS = frozenset(
    "address article aside blockquote body caption center dd details div dl dt figcaption figure "
    "footer h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table td th tr "
    "ul".split()
)
_VOID_TAGS = frozenset("area base br col embed hr img input link meta source track wbr".split())
_UNREAD_TAGS = frozenset("button nav noscript rp rt script select style svg template title".split())
_CLOSED_BY_SIBLING = frozenset("dd dt li p rp rt td th tr".split())
_UNREAD_ROLE = re.compile(r"(?i)(?:^|[\s-])(?:page-?(?:num(?:ber)?|no|break)|noteref)(?:\s|$)")
_INVISIBLE = re.compile(r"(?i)display\s*:\s*none")
_KEEPS_LINES = re.compile(r"(?i)white-space\s*:\s*pre")
_FRONT_MATTER = re.compile(r"\A---\r?\n(?=\w+:)(?:.*\n){1,50}?(?:---|\.\.\.)\r?\n")
_LINE_END = re.compile(r"\r\n?|\n")


def html_text(source: str) -> str:
    parser = _TextParser()
    parser.feed(source)
    parser.close()
    parser.end_block()
    return "\n\n".join(parser.blocks)


def markdown_text(source: str) -> str:
    from markdown_it import MarkdownIt  # only Markdown books pay for the import

    # In a novel four spaces are a paragraph's indent, not code.
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    # Writers end lines both to wrap and to start a paragraph, so that is decided as in plain text.
    markdown.add_render_rule("softbreak", lambda *_: "<br soft>")
    return html_text(markdown.render(_FRONT_MATTER.sub("", source)))


class _TextParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[str] = []
        self.lines: list[str] = []
        self.pieces: list[str] = []
        # Each open element, whether its text is unread, and whether its line ends count.
        self.open = [("", False, False)]
        self.open_count: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CLOSED_BY_SIBLING and self.open[-1][0] == tag:
            self.handle_endtag(tag)
        values = {name: value or "" for name, value in attrs}
        _, unread, keeps_lines = self.open[-1]
        if tag in BLOCK_TAGS and not unread:
            self.end_block()
        elif tag == "br" and not unread:
            self.end_line()
            if "soft" in values:
                self.lines.append(SOFT_BREAK)
        if tag not in _VOID_TAGS:
            keeps_lines |= tag == "pre" or bool(_KEEPS_LINES.search(values.get("style", "")))
            self.open.append((tag, unread or _is_unread(tag, values), keeps_lines))
            self.open_count[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if not self.open_count[tag]:
            return
        closed = None
        while closed != tag:
            closed, unread, _ = self.open.pop()
            self.open_count[closed] -= 1
        if tag in BLOCK_TAGS and not unread:
            self.end_block()

    def handle_data(self, data: str) -> None:
        _, unread, keeps_lines = self.open[-1]
        if unread:
            return
        first, *rest = _LINE_END.split(data) if keeps_lines else [data]
        self.pieces.append(first)
        for line in rest:
            self.end_line()
            self.pieces.append(line)

    def end_line(self) -> None:
        source_lines = _LINE_END.split("".join(self.pieces))
        if len(source_lines) > 1:
            source_lines = [line.strip(" \t") for line in source_lines]
        self.lines.append(join_lines(source_lines))
        self.pieces = []

    def end_block(self) -> None:
        self.end_line()
        if (block := "\n".join(self.lines)).strip():
            self.blocks.append(block)
        self.lines = []


def _is_unread(tag: str, attributes: dict[str, str]) -> bool:
    roles = " ".join(attributes.get(name, "") for name in ("class", "epub:type", "role"))
    # A page may hide its whole body until a script has run.
    is_hidden = tag not in ("html", "body") and (
        "hidden" in attributes or _INVISIBLE.search(attributes.get("style", ""))
    )
    is_number = tag in ("a", "span", "sup") and _UNREAD_ROLE.search(roles)
    return bool(tag in _UNREAD_TAGS or is_hidden or is_number)
