import pytest

from text import prose
from text.making import docx, elements, epub, pdf, run, tei, zipped
from wordpaths.text.reading import read_book
from wordpaths.text.settings import ReadingSettings

STORY = [one for one in prose.english(150) if " " in one]


def words(reading):
    return " ".join(reading.tokens)


def reasons(reading):
    return {piece["why"] for piece in reading.left_out}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", tei(elements(STORY), front="<p>A preface.</p>", back="<p>An index.</p>")),
        ("a.txt", tei(elements(STORY))),
        ("a.epub", epub({"a": elements(STORY[:70]), "b": elements(STORY[70:])})),
        ("a.docx", docx("".join(f"<w:p>{run(one)}</w:p>" for one in STORY))),
        ("a.pdf", pdf(STORY, "THE FERRY", has_notes=True)),
        ("pdf.txt", pdf(STORY)),
        ("a.zip", zipped({f"b/{n + 1}.html": elements(STORY[10 * n :][:10]) for n in range(15)})),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_every_format_gives_the_tokens_of_plain_text(read, name, content):
    assert read(content, name).tokens == read("\n".join(STORY), "plain.txt").tokens


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>the mill<sup>1</sup> stood.", "the mill stood ."),
        (
            '<p>the mill<a href="#n">[2]</a> stood.<p><a id="n" href="#r">2</a> A note.',
            "the mill stood .",
        ),
        (
            '<p>the mill<a epub:type="noteref">a</a> stood.<aside role="doc-footnote">No',
            "the mill stood .",
        ),
        ("<p>M<sup>me</sup> Roux left.", "mme roux left ."),
        (
            '<style>.v{display:block}</style><span class="v">cold rain</span><span class="v">grey.',
            "cold rain ¶ grey .",
        ),
        ('<span style="display: block">cold rain</span>grey.', "cold rain ¶ grey ."),
        (
            '<p><span class="line">cold rain</span><span class="line">grey.</span>',
            "cold rain ¶ grey .",
        ),
        ('<p><img alt="T" src="t.png"/>he ferry left.</p>', "the ferry left ."),
        ('<div><img alt="T"></div>\n<p>he ferry left.', "the ferry left ."),
        ('<p><img alt="T"/>The ferry <img alt="A map"> left.', "the ferry left ."),
        (
            '<p>the long</p><div class="pagebreak" title="7">7</div><p>road home.',
            "the long road home .",
        ),
        ('<p>the long<span epub:type="pagebreak"/> road home.', "the long road home ."),
        ('<p><img alt="I"/> went home.', "i went home ."),
        ('<p>A long<i class="pagenum">5</i>road, long road.', "a long road , long road ."),
        ('<p>A fer<i class="pagenum">5</i>ry.', "a ferry ."),
        ('<div class="pagebreak"><p>The ferry left.</div>', "the ferry left ."),
        ("<p hidden>draft<p>The ferry left.", "the ferry left ."),
        ("<p hidden><b>draft<div>The ferry left.", "the ferry left ."),
        ("<p><![CDATA[The ferry <left>.]]></p>", "the ferry left ."),
        ("<p>a remark-\nable day, so remarkable.", "a remarkable day , so remarkable ."),
        ('<ul><li><a href="a">Home</a><li><a href="b">Shop</a></ul><p>It left.', "it left ."),
        (
            "<div>Log in</div><main><p>The ferry left at last.</p></main>",
            "the ferry left at last .",
        ),
        ('<p>It left.<div class="licenseContainer">Free to all.</div>', "it left ."),
    ],
)
def test_html(read, page, expected):
    assert words(read(page, "a.html")) == expected


def test_markdown_keeps_typed_tags_and_drops_footnotes(read):
    text = "He typed <title> and left[^1] it.\n\nShe stayed[^b].\n\n[^1]: Gone\n[^b]: Not long."
    assert words(read(text, "a.md")) == "he typed title and left it . she stayed ."


def test_an_epubs_own_structure_is_used(read):
    landmarks = (
        '<nav epub:type="landmarks"><a epub:type="bodymatter" href="nav%20x.xhtml">Go</a></nav>'
    )
    documents = {
        "praise": "<p>Critics have loved this book for years.</p>",
        "nav": f"{landmarks}<p>The ferry left.</p>",
        "b": '<link rel="stylesheet" href="style.css"/>'
        '<p class="verse"><span>Cold</span><span>rain.</span></p>',
        "c": '<body epub:type="backmatter"><p>Thanks to all.</p></body>',
        "d": "<p>Set in a fine type.</p>",
    }
    guide = '<reference type="colophon" href="../text/d%20x.xhtml"/>'
    reading = read(epub(documents, guide=guide), "a.epub")
    assert words(reading) == "the ferry left . cold ¶ rain ."
    assert {"front matter", "back matter"} < reasons(reading)
    assert {"critics", "thanks", "fine"} < set(
        read(epub(documents, guide=guide), "a.epub", body_only=False).tokens
    )


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>The ferry left.<note>A boat.</note></p>", "the ferry left ."),
        (
            '<p>The mill<ref target="#n">[1]</ref> stood <ref>here</ref>.</p>',
            "the mill stood here .",
        ),
        ("<lg><l>cold rain</l><l>grey<lb/>stone.</l></lg>", "cold rain ¶ grey stone ."),
        ('<p>The fer\n <lb break="no"/>\n ry left.</p>', "the ferry left ."),
        ("<p>The fer¬<lb/>\n<pb/><fw>12</fw><lb/>\nry left.</p>", "the ferry left ."),
        ("<p>A fer- <pb/> ry, a ferry.</p>", "a ferry , a ferry ."),
        ("<p>It <choice><sic>lfet</sic><corr>left</corr></choice><del>not</del>.</p>", "it left ."),
        ("<p><hi>T</hi>he <app><lem>ferry</lem><rdg>boat</rdg></app>.</p>", "the ferry ."),
        ("<p><s>It rained</s><s>We left<stage>exit</stage></s></p>", "it rained we left exit ¶"),
        ("<p>Schoͤn, ſchoͤn, ſchoͤ⸗<lb/>n, &eacute;.</p>", "schön , schön , schön , é ."),
        ("<s><w>It</w><w>left</w><pc>.</pc></s>", "it left ."),
    ],
)
def test_tei(read, body, expected):
    assert words(read(tei(body), "a.xml")) == expected


def test_a_tei_header_gives_the_books_details(read):
    header = """<titleStmt><title>Le bac : édition ELTeC</title>
    <author><surname>Roux</surname><forename>Anne</forename></author></titleStmt>
    <publicationStmt><date when="2021"/></publicationStmt><sourceDesc><bibl><date>1850</date></bibl>
    <bibl type="firstEdition"><date when="1871-05"/></bibl></sourceDesc>
    <langUsage><language ident="oci"/></langUsage>"""
    reading = read(tei("<p>Lo batèl es arribat.</p>", header), "a.xml")
    assert reading.details == {"title": "Le bac", "author": "Roux Anne", "year": "1871"}
    assert reading.language == "oc"
    assert read(tei(elements(STORY), '<language ident="fr"/>'), "a.xml").language == "en"


def test_word(read):
    body = f"""<w:p><w:pPr><w:pStyle w:val="Verzeichnis1"/></w:pPr>{run("The Mill")}</w:p>
    <w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("T")}</w:p>
    <w:p>{run("he fer")}<w:ins>{run("ry")}</w:ins>
    <w:del><w:r><w:delText>x</w:delText></w:r></w:del>
    {run("1", '<w:vertAlign w:val="superscript"/>')}
    <w:r><w:tab/><w:instrText>PAGE</w:instrText></w:r>
    {run("draft ", "<w:vanish/>")}{run("left.")}</w:p>"""
    styles = '<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>'
    data = docx(body, styles=styles, footnotes=f"<w:p>{run('A boat.')}</w:p>")
    reading = read(data, "a.docx")
    assert words(reading) == "the ferry left ."
    assert reasons(reading) == {"contents or navigation", "hidden", "note", "note mark"}


def test_aozora(read):
    rule = "-" * 55
    text = (
        f"渡し船\r\n名無し\r\n\r\n{rule}\r\n【テキスト中に現れる記号について】\r\n《》：ルビ\r\n{rule}\r\n"
        "｜渡し場《わたしば》に着いた。［＃改ページ］\r\nとき／″＼※［＃「區＋鳥」、第3水準1-94-69］が鳴く。\r\n"
        "\r\n底本：「渡し船」\r\n入力：名無し\r\n"
    )
    assert read(text.encode("cp932")).paragraphs == ["渡し場に着いた。", "ときどき鷗が鳴く。"]
    assert read("他读了《红楼梦》。").paragraphs == ["他读了《红楼梦》。"]


def conllu(*rows):
    return "".join(f"{id}\t{form}" + "\t_" * 7 + f"\t{misc}\n" for id, form, misc in rows) + "\n"


@pytest.mark.parametrize("name", ["a.conllu", "a.txt"])
def test_conllu(read, name):
    joined = "SpaceAfter=No"
    rows = [(1, "L'", joined), (2, "eau", "_"), ("3-4", "du", "_"), (3, "de", "_"), (4, "le", "_")]
    text = "# sent_id = 1\n" + conllu(*rows, (4.1, "est", "_"), (5, "bac", joined), (6, ".", "_"))
    assert words(read(text * 2, name, language="fr")) == "l' eau du bac . l' eau du bac ."
    text = conllu((1, "我", joined), (2, "们", joined), (3, "来了", joined), (4, "。", "_"))
    assert words(read(text, name)) == "我 们 来了 ."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The/at ferry/nn left/vbd ./.", "the ferry left ."),
        ("``/`` Mr./NNP Roe/NNP did/VBD n't/RB -LRB-/-LRB- go/VB ./. ''/''", "mr roe didn't go ."),
        ("====\n\n[ The/DT ferry/NN ]\n\nleft/VBD ?/. ?/.", "the ferry left ?"),
        ("나룻배/NNG+가/JKS 온다/VV ./SF", "나룻배가 온다 ."),
        ("The_DT ferry_NN left_VBD ._.", "the ferry left ."),
        ("我/r 们/k [来了/v 码头/n]nt 。/w", "我 们 来了 码头 ."),
        ("He and/or she left.", "he and or she left ."),
    ],
)
def test_tagged_text(read, text, expected):
    assert words(read(text)) == expected


def test_a_folder_of_chapters_is_read_in_natural_order(tmp_path):
    for name, text in {"10.html": "Ten.", "2.txt": "Two.", "1.md": "One.", "a.jpg": "x"}.items():
        (tmp_path / name).write_text(text)
    assert words(read_book(tmp_path, ReadingSettings())) == "one . two . ten ."
