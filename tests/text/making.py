"""Files of each format, made from paragraphs."""

import io
import textwrap
import zipfile
from html import escape

import cairo


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return stream.getvalue()


def epub(documents, spine=None, guide="", **extra):
    """`spine` has the attributes of each itemref. The documents are stored in the order given."""
    items = "".join(
        f'<item id="{name}" href="../text/{name}%20x.xhtml" media-type="application/xhtml+xml" '
        f'properties="{name}"/>'
        for name in documents
    )
    references = "".join(f"<itemref {a}/>" for a in spine or [f'idref="{n}"' for n in documents])
    members = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:x"><rootfile full-path="o/p.opf"/>'
        "</container>",
        "o/p.opf": f'<package xmlns="urn:y"><manifest>{items}</manifest>'
        f"<spine>{references}</spine><guide>{guide}</guide></package>",
        "text/style.css": "p.verse > span { display: block }",
        **{f"text/{name} x.xhtml": text for name, text in documents.items() if text},
        **{f"META-INF/{name}.xml": text for name, text in extra.items()},
    }
    return zipped(members)


def tei(body, header="", front="", back=""):
    return (
        f'<?xml version="1.0"?><TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>{header}'
        f"</teiHeader><text><front>{front}</front><body>{body}</body><back>{back}</back></text></TEI>"
    )


def elements(paragraphs):
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)


def docx(body, **parts):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    parts = {"document": f"<w:body>{body}</w:body>", **parts}
    members = {f"word/{name}.xml": f"<w:{name} {space}>{parts[name]}</w:{name}>" for name in parts}
    return zipped({"[Content_Types].xml": "<Types/>", **members})


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def pdf(paragraphs, head="", has_notes=False, is_scan=False):
    """With indents, a running head, a page number, and a small footnote on each page."""
    lines = [
        line
        for paragraph in paragraphs
        for line in textwrap.wrap(paragraph, 60, initial_indent="   ")
    ]
    stream = io.BytesIO()
    with cairo.PDFSurface(stream, 460, 600) as surface:
        page = cairo.Context(surface)
        page.select_font_face("DejaVu Sans Mono")

        def show(text, x, y, size=10):
            page.set_font_size(size)
            page.move_to(x + 6 * (len(text) - len(text.lstrip())), y)
            page.show_text(text.lstrip())

        for number, start in enumerate(range(0, len(lines), 30), 1):
            if is_scan:
                page.set_source_surface(cairo.ImageSurface(cairo.FORMAT_RGB24, 40, 40))
                page.paint()
            show(head, 40, 30)
            for row, line in enumerate([] if is_scan else lines[start : start + 30]):
                show(line, 40, 70 + 14 * row)
                if has_notes and not row and line[-1] != "-":
                    show(str(number), page.get_current_point()[0], 66, 6)
            if has_notes:
                show(f"{number} The editor has a remark to make on this word.", 40, 520, 8)
            show(str(number), 220, 570)
            page.show_page()
    return stream.getvalue()
