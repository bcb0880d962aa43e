import hashlib
import random
import unicodedata
from contextlib import suppress
from functools import partial

import opencc
import pytest

from text import prose
from text.layouts import Layout
from text.making import docx, pdf, tei, zipped
from text.making import epub as make_epub
from wordpaths.errors import InputError
from wordpaths.text.formats import archives
from wordpaths.text.formats.decoding import decode
from wordpaths.text.reading import read_book, read_string
from wordpaths.text.settings import MAX_BOOK_BYTES, ReadingSettings

ENGLISH = "\n".join(prose.english(60)).replace("kettle", "café").replace("'", "’")
SIMPLIFIED = "\n".join(prose.chinese(60))
TRADITIONAL = opencc.OpenCC("s2tw").convert(SIMPLIFIED)
TEXTS = {"english": ENGLISH, "simplified": SIMPLIFIED, "traditional": TRADITIONAL}


@pytest.fixture
def read(read):
    return partial(read, segmenter="characters")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[(name, encoding) for name in TEXTS for encoding in ("utf-8", "utf-8-sig", "utf-16")],
        *[("english", encoding) for encoding in ("cp1252", "utf-16-le", "utf-16-be")],
        *[("simplified", "gbk"), ("traditional", "gb18030"), ("traditional", "cp950")],
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, name, encoding, line_end):
    reading = read(TEXTS[name].replace("\n", line_end).encode(encoding))
    assert reading.paragraphs == TEXTS[name].split("\n")
    assert reading.report["dropped_undecodable"] == 0


def test_english_with_a_few_accents_is_western():
    text = "\n".join(prose.english(60)).replace("“", "").replace("”", "") + "A naïve £20 à la tête."
    assert decode(text.encode("cp1252")).text == text


def test_nfd(read):
    assert read(unicodedata.normalize("NFD", ENGLISH)).tokens == read(ENGLISH).tokens


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("english", "utf-8"), ("simplified", "utf-8"), ("simplified", "gbk"), ("traditional", "big5")],
)
def test_a_few_bad_bytes_are_counted_and_dropped(read, name, encoding):
    lines = TEXTS[name].encode(encoding).split(b"\n")
    for index in (30, 40, 59):
        lines[index] += b"\xff"
    reading = read(b"\n".join(lines))
    assert reading.paragraphs == TEXTS[name].split("\n")
    assert reading.report["dropped_undecodable"] == 3


@pytest.mark.parametrize(("tail", "encoding"), [("Brontë’s", "cp1252"), (SIMPLIFIED, "gbk")])
def test_the_telling_bytes_may_come_late(tail, encoding):
    text = "only plain words here\n" * 20_000 + tail
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("text", ["plain words " * 99 + "\x1a", "a café " + "word " * 99 + "\x1a"])
def test_a_closing_control_character_does_not_make_a_file_binary(text):
    assert decode(text.encode("cp1252")).text == text


@pytest.mark.parametrize(
    ("titles", "encoding"),
    [("码头的冬天\t王小明", "gbk"), ("碼頭的冬天\t王小明", "cp950"), ("Zoë’s\tRené", "cp1252")],
)
def test_a_short_sheet(titles, encoding):
    text = f"book\ttitle\tauthor\r\nferry\tThe Ferry and the Bridge\tNobody\r\npier\t{titles}\r\n"
    assert decode(text.encode(encoding)).text == text


def test_the_given_encoding_is_used(read):
    reading = read(ENGLISH.encode("mac-roman"), encoding="mac-roman")
    assert reading.paragraphs == ENGLISH.split("\n")


@pytest.mark.parametrize(
    ("name", "actual", "given"),
    [
        *[("simplified", "gbk", given) for given in ("big5", "utf-8", "cp1252", "cp1251")],
        *[("simplified", "utf-8", given) for given in ("gbk", "utf-16")],
        *[("english", "utf-8", given) for given in ("gbk", "ascii", "utf-16")],
        ("english", "cp1252", "utf-8"),
        ("english", "mac-roman", None),
        ("traditional", "big5", "gbk"),
    ],
)
def test_a_wrong_encoding_is_refused(read, name, actual, given):
    with pytest.raises(InputError, match=r"garbled.*`encoding`"):
        read(TEXTS[name].encode(actual), encoding=given)


@pytest.mark.parametrize(
    ("name", "actual", "given"),
    [
        ("english", "utf-8", "cp1252"),
        ("english", "cp1252", "latin-1"),
        ("simplified", "utf-8", "latin-1"),
    ],
)
def test_a_wrong_encoding_gives_the_right_tokens_or_none(read, name, actual, given):
    with suppress(InputError):
        assert read(TEXTS[name].encode(actual), encoding=given).tokens == read(TEXTS[name]).tokens


@pytest.mark.parametrize("name", ["klingon", "hex", "idna"])
def test_an_unknown_encoding_is_refused(read, name):
    with pytest.raises(InputError, match="not the name of a text encoding"):
        read(ENGLISH, encoding=name)


def test_html(read):
    page = """<!DOCTYPE html><html><head><title>Site</title><style>p {}</style>
    <script>if (a < b) go("<p>")</script><body><nav><a>Home</a></nav><h1>One</h1><!-- note -->
    <p>The <i>fer</i>ry<span class="pagenum">12</span> came
       late&hellip;<p hidden>Buy now<p>Rain,<br/>
    snow.<table><tr><td>a<td>b</table><pre>low\nHigh</pre>
    <p><ruby>灯<rp>(<rt>deng<rp>)</ruby>
    笼</p>"""
    expected = ["One", "The ferry came late…", "Rain,", "snow.", "a", "b", "low", "High", "灯笼"]
    assert read(page, "book.HTML").paragraphs == expected
    assert read(page, "book.txt").paragraphs == expected


def test_html_with_hard_wraps(read):
    paragraphs = SIMPLIFIED.split("\n")
    text = Layout(30, by="characters").apply(paragraphs)
    assert read(text.replace("\n", "<br>\n"), "book.html").paragraphs == paragraphs


def test_markdown(read):
    text = (
        "---\ntitle: Hidden\n---\n# One\n\nThe **ferry** [came](http://example.com/x) ![a](b.png)\n"
        "late,\nas ever.\n\n> Rain\n\n1. snow\n\n    Indented *prose*.\n"
    )
    expected = ["One", "The ferry came late, as ever.", "Rain", "snow", "Indented prose."]
    assert read(text, "book.Md").paragraphs == expected


@pytest.mark.parametrize("name", ["english", "simplified"])
def test_markdown_with_a_paragraph_a_line(read, name):
    assert read(TEXTS[name], "book.md").paragraphs == TEXTS[name].split("\n")


def test_epub_is_read_in_spine_order(read):
    documents = {"a": "<p>Second part.</p>", "b": "<title/><p>First part.</p>", "c": "<p>Cover</p>"}
    data = make_epub(documents, ['idref="c" linear="no"', 'idref="b"', 'idref="a"'])
    reading = read(data, "book.EPUB")
    assert reading.paragraphs == ["First part.", "Second part."]
    assert [piece["text"] for piece in reading.left_out] == ["Cover"]
    assert reading.report["sha256"] == hashlib.sha256(data).hexdigest()


def encryption_of(name):
    return f'<encryption xmlns:e="urn:z"><e:CipherReference URI="{name}"/></encryption>'


def test_obfuscated_fonts_are_not_encryption(read):
    data = make_epub({"a": "<p>Two words</p>"}, encryption=encryption_of("font.otf"))
    assert read(data, "book.epub").paragraphs == ["Two words"]


ENTITIES = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
SWOLLEN = f'<!DOCTYPE TEI [<!ENTITY a0 "ha ">{ENTITIES}]><TEI>&a10;</TEI>'
BAD_FILES = {
    "empty.txt": (b"", "empty"),
    "blank.txt": (b" \n\n", "fewer than two"),
    "marks.txt": ("。。！", "fewer than two"),
    "one.txt": ("ferry, ferry.", "fewer than two"),
    "noise.txt": (random.Random(0).randbytes(5000), "binary|garbled"),
    "zeros.txt": (bytes(5000), "binary|garbled"),
    "twice.txt": (ENGLISH.encode().decode("cp1252", "ignore"), "garbled"),
    "holes.txt": (SIMPLIFIED.replace("的", "\ufffd" * 3), "garbled"),
    "paper.txt": (b"%PDF-1.7\nwords and words", "PDF"),
    "letter.docx": (b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml", "Word"),
    "old.txt": (b"\xd0\xcf\x11\xe0" + bytes(99), "Word"),
    "rich.txt": (rb"{\rtf1 words and words}", "RTF"),
    "book.rst": ("two words", "cannot be read"),
    "text.epub": ("two words", "broken"),
    "cut.epub": (make_epub({"a": ENGLISH})[:900], "broken"),
    "gap.epub": (make_epub({"a": ENGLISH, "b": ""}), "broken.*lacks"),
    "drm.epub": (make_epub({"a": "x"}, encryption=encryption_of("text/a%20x.xhtml")), "encrypted"),
    "scan.pdf": (pdf(["Two words"] * 99, head="Scanned", is_scan=True), "scan without a text"),
    "data.xml": ("<rows><row>two words</row></rows>", "<rows>, not TEI"),
    "open.xml": (tei("<p>two words"), "XML is broken"),
    "deep.xml": (tei("<hi>" * 300 + "two words" + "</hi>" * 300), "depth"),
    "deep.docx": (docx("<w:p>" * 300 + "</w:p>" * 300), "depth"),
    "deep.html": ("<div>" * 200_000 + "two words", "nested over"),
    "swollen.xml": (SWOLLEN, "XML is broken"),
    "nosy.xml": ('<!DOCTYPE TEI [<!ENTITY a SYSTEM "nosy.xml">]><TEI>two &a;</TEI>', "broken"),
    "nested.zip": (zipped({"1.zip": zipped({"1.txt": "two words"})}), "1.zip.*inside another"),
    "mixed.zip": (zipped({"1.txt": "two words", "2.rst": "more"}), "2.rst.*cannot be read"),
    "short.conllu": ("1\ttwo\n\nx\twords\n", "CoNLL-U is broken"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_refusal_is_one_line_with_the_file_the_cause_and_a_remedy(read, tmp_path, name):
    content, cause = BAD_FILES[name]
    with pytest.raises(InputError) as caught:
        read(content, name)
    path, _, message = str(caught.value).partition(": ")
    assert path == str(tmp_path / name)
    assert caught.match(rf": .*({cause}).*\. [A-Z].*\.$")
    assert "\n" not in message


def test_limits(read, tmp_path, monkeypatch):
    with (tmp_path / "huge.txt").open("wb") as stream:
        stream.truncate(MAX_BOOK_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        read_book(tmp_path / "huge.txt", ReadingSettings())
    monkeypatch.setattr(archives, "MAX_BOOK_BYTES", 2 * len(ENGLISH))
    with pytest.raises(InputError, match="unpacked"):
        read(make_epub({"a": ENGLISH}, ['idref="a"'] * 3), "book.epub")


def test_a_dead_link_is_refused(tmp_path):
    (tmp_path / "book.txt").symlink_to("nowhere")
    with pytest.raises(InputError, match="cannot be opened"):
        read_book(tmp_path / "book.txt", ReadingSettings())


def test_every_report_has_the_same_keys(read):
    readings = [
        read(SIMPLIFIED),
        read(make_epub({"a": ENGLISH}), "book.epub"),
        read_string(ENGLISH, ReadingSettings(drop_patterns=("x",))),
    ]
    assert len({tuple(reading.report) for reading in readings}) == 1
