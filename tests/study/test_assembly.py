import os
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from running import SAMPLE
from wordpaths.errors import InputError
from wordpaths.study.assembly import assemble_study, describe
from wordpaths.study.books import book_id
from wordpaths.study.catalogue import fingerprint_of
from wordpaths.study.table import study_table

SHEET = 'book,title,author,translation_of\na,"红楼梦, 上卷",曹雪芹,\nb,The Stone,,a\n'
FERRY, FERRY_EN, ORCHARD = (
    next(SAMPLE.rglob(f"sample-{name}.txt")).read_text("utf-8")
    for name in ("ferry", "ferry-en", "orchard")
)


@pytest.fixture
def two_books(write):
    write("resources/books/X/a.txt")
    write("resources/books/Y/b.TXT")


@given(st.text(min_size=1, max_size=250))
def test_any_name_gives_a_safe_id(stem):
    safe = book_id(stem)
    assert 0 < len(safe.encode()) <= 180
    assert not re.search(r"^[.-]|[\s/\\{}$'\",;=*?()\[\]]", safe)
    assert safe == book_id(unicodedata.normalize("NFD", stem))


def test_books_are_found_and_clutter_is_not(write, tmp_path):
    clutter = [
        ".DS_Store",
        "X/._a.txt",
        "X/Thumbs.db",
        "__MACOSX/X/a.txt",
        "X/~$a.docx",
        "X/a.txt~",
    ]
    for name in [*clutter, "晚 清 (1)/老残游记 v1.2.TXT", "p.html", "p_files/ad.html", "X/Y/c.pdf"]:
        write(f"resources/books/{name}")
    write(os.fsdecode(b"resources/books/X/\xba\xec.txt"))
    write("elsewhere/d.md")
    Path("resources/books/linked").symlink_to(tmp_path / "elsewhere")
    Path("resources/books/X/loop").symlink_to(tmp_path / "resources/books")
    groups = {row["book"]: row["group"] for row in assemble_study(None).rows()}
    assert groups.pop(book_id(os.fsdecode(b"\xba\xec"))) == "X"
    assert groups == {"老残游记-v1.2": "晚 清 (1)", "p": "ungrouped", "c": "X/Y", "d": "linked"}


def table_of(study, **header):
    reading = {"details": header, "report": {"language": "en", "rules": "en"}, "fingerprint": []}
    return study_table(study.rows(), [reading] * len(study.books), study.group_by).set_index("book")


def test_a_header_fills_in_what_the_sheet_leaves_out(write):
    for name in "abc":
        write(f"resources/books/{name}.xml")
    write("config/books.csv", "book,title,author\na,Mine,Me\nb,,")
    table = table_of(assemble_study("year"), title="Theirs", author="Them", year="1850")
    assert table["title"].tolist() == ["Mine", "Theirs", "Theirs"]
    assert table["author"].tolist() == ["Me", "", "Them"]
    assert set(table["group"]) == {"1850"}


def test_a_folder_is_one_book_only_if_its_name_says_so(write):
    for number in (1, 2, 10):
        write(f"resources/books/X/ferry.book/{number}.html", "words")
        write(f"resources/books/X/essays/{number}.txt")
    study = assemble_study(None)
    groups = {book.id: book.group for book in study.books.values()}
    assert groups == {"ferry": "X"} | dict.fromkeys(["1", "2", "10"], "X/essays")
    assert study.books["ferry"].size == 15
    assert "X/essays/ counts as a book. If they are the chapters" in describe(study)


def test_a_split_book_is_its_parts(write):
    for name in "abc":
        write(f"resources/books/{name}.txt")
    write("config/books.csv", "book,parts,translation_of\na,1-2; 3-,\nb,1-2; 3-,a")
    study = assemble_study("part")
    table = table_of(study)
    assert table.loc["b@3-", ["title", "group", "translation_of"]].tolist() == [
        "b (3–)",
        "3-",
        "a@3-",
    ]
    assert study.chosen("drawn_books", ["a", "b@3-", "c"]) == ["a@1-2", "a@3-", "b@3-", "c"]
    assert study.sheet()[1] == {"book": "b", "parts": "1-2; 3-", "translation_of": "a"}


def test_without_books_the_study_is_the_sample(write):
    write("resources/books/X/.DS_Store")
    study = assemble_study(None)
    assert (study.is_sample, len(study.books), study.problems) == (True, 8, [])
    assert {row["edition"] for row in study.rows()} == {"model-written sample"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("books.csv", SHEET),
        ("books.csv", SHEET.replace("曹雪芹", "\u200b曹雪芹\xa0")),
        ("Books.CSV", SHEET.replace("\n", "\r\n").encode("utf-8-sig")),
        ("books.csv", SHEET.replace("\n", "\r").encode("gbk")),
        ("books.tsv", re.sub(",(?! )", "\t", SHEET).encode("utf-16")),
        ("books.csv", "sep=;\n" + re.sub(",(?! )", ";", SHEET)),
        ("books.csv", "Table 1,,,\n,,,\n" + SHEET.replace("\nb", "\n,,,\n\nb") + ",,,\n"),
        (
            "books.csv",
            SHEET.replace(
                "book,title,author,translation_of", " Book,TITLE,Author ,Translation of,"
            ),
        ),
        ("books.csv", SHEET.replace("\na", "\nX/A.txt").replace(",a\n", ", A.TXT\n")),
    ],
)
@pytest.mark.usefixtures("two_books")
def test_a_sheet_as_spreadsheets_save_it(write, name, content):
    write("config/books.tsv", "book\ttitle\n")
    write(f"config/{name}", content)
    study = assemble_study(None)
    assert study.problems == []
    assert [book.details for book in study.books.values()] == [
        {"title": "红楼梦, 上卷", "author": "曹雪芹"},
        {"title": "The Stone", "translation_of": "a"},
    ]


@pytest.mark.parametrize(
    "header",
    [
        "book,书名,作者,译自",
        "檔名,書名,作者姓名,原著",
        "Book,Book title,Author name,translated from",
        "File name,Title,Author's name,Original",
        "book,Title (书名),Author(s),Translation_Of",
        "book,title,Name of the author,original book",
        "book,title,作者 Author,translation of:",
    ],
)
@pytest.mark.usefixtures("two_books")
def test_a_header_in_other_words_gives_the_same_study(write, header):
    write("config/books.csv", SHEET)
    clean = assemble_study("author")
    write("config/books.csv", header + SHEET[SHEET.index("\n") :])
    assert assemble_study(header.split(",")[2]) == clean
    assert (table_of(clean)["group"]["a"], clean.problems) == ("曹雪芹", [])


@pytest.mark.parametrize(
    "column",
    [
        *("genre", "author_gender", "author_(gender)", "作者性别", "authority", "editor", "书名"),
        *("original_title", "original_language", "birth_year", "translator_gender", "author_2"),
    ],
)
@pytest.mark.usefixtures("two_books")
def test_a_users_own_column_stays_theirs_and_is_named(write, column):
    write("config/books.csv", f"book,title,{column}\na,One,mine")
    study = assemble_study(column)
    assert (study.books["a"].details, study.problems) == ({"title": "One", column: "mine"}, [])
    assert table_of(study)["group"]["a"] == "mine"
    assert f"for `group_by`: {column}." in describe(study)


@pytest.mark.usefixtures("two_books")
def test_a_quoted_cell_can_hold_quotes_commas_and_line_breaks(write):
    write("config/books.csv", 'book,title\na,"One, ""Two""\nThree, Four"\nb,"Plan\nB"')
    titles = [row["title"] for row in assemble_study(None).rows()]
    assert titles == ['One, "Two" Three, Four', "Plan B"]


@pytest.mark.usefixtures("two_books")
def test_a_sheet_as_pandas_saves_it(write):
    write("config/books.tsv", '\tbook\ttitle\tyear\texclude\n0\ta\t"A\tB"\t1815.0\t\n1\tb\t\t\t1.0')
    (row,) = assemble_study(None).rows()
    assert (row["book"], row["title"], row["year"]) == ("a", "A B", "1815")


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        ("book\nmissing", "line 2: `book` is 'missing', but"),
        ("book,translation_of\n\nb,aa", "line 3: `translation_of` is 'aa'"),
        ("book,translation_of\nb,b", "b to b is a circle"),
        ("book,title\na,One\nA,Two", "a second row for a"),
        ("book,translation_of\nb,a\na,b", "a to b to a is a circle"),
        ("book,auther\na,Someone", "looks like `author`"),
        ("book,translation\na,b", "looks like `translation_of`"),
        ("book,translated from\nb,Chinese", "rename one that holds a language"),
        ("book,group\na,Z", "Set `group_by: group`"),
        ("book,exclude\na,perhaps", "`exclude` is 'perhaps'"),
        ("book,include\na,no", "looks like `exclude`"),
        ("book,exclude\na,yes\nb,TRUE", "excludes every book"),
    ],
)
@pytest.mark.usefixtures("two_books")
def test_a_bad_row_is_a_problem(write, sheet, problem):
    write("config/books.csv", sheet)
    (found,) = assemble_study(None).problems
    assert problem in found


@pytest.mark.parametrize(
    ("name", "sheet", "message"),
    [
        ("books.csv", "name,title\na,One", "no line names a column `book`"),
        ("books.csv", "book,title\na,One, Two", "line 2: more cells"),
        ("books.csv", 'book,title\na,"One\nb,Two', "line 2: a cell starts with a quotation"),
        ("books.csv", "book,title,Title\na,One,Two", "two columns"),
        ("books.csv", "book,作者,Writer\na,One,Two", "are `author`: `作者` and `writer`"),
        ("books.csv", "book,author,作者\na,,曹雪芹", "line 2: `作者` is filled in, but"),
        ("books.csv", "book,title,author\na,A,B\nbook,author,title\nb,C,D", "line 3: a second"),
        ("books.csv", 'book,"title,author\na,One,Two', "line 1: a cell starts with a quotation"),
        ("books.csv", 'book,title\na,"One\nb,Two"', "line 2: a quotation mark .* on line 3"),
        ("books.csv", 'book,title,author\na,"One\nB.txt,Two",X', "line 2: a quotation mark"),
        ("books.csv", 'title,book\n"One,a\nTwo",b', "line 2: a quotation mark"),
        ("books.csv", 'book,author,year\na,",1791\nb,",1892', "line 2: a quotation mark"),
        ("books.tsv", 'book\ttitle\tauthor\na\t"One\tX"', "line 2: a quotation mark"),
        ("books.xlsx", "PK", "Save it as books.csv"),
    ],
)
@pytest.mark.usefixtures("two_books")
def test_an_ambiguous_sheet_is_refused(write, name, sheet, message):
    write(f"config/{name}", sheet)
    with pytest.raises(InputError, match=message):
        assemble_study(None)


@pytest.mark.usefixtures("two_books")
def test_twins_and_broken_links_do_not_stop_other_books(write):
    write("resources/books/Y/A.epub")
    Path("resources/books/gone.txt").symlink_to("nowhere")
    study = assemble_study(None)
    assert list(study.books) == ["b"]
    assert "X/a.txt and resources/books/Y/A.epub have the same id" in study.problems[0]
    assert "gone.txt: a broken link" in study.problems[1]


@pytest.mark.usefixtures("two_books")
def test_group_by_and_exclude(write):
    for name in "cd":
        write(f"resources/books/{name}.txt")
    write("config/books.csv", "book,My Era,exclude\na,Old,\nb,old,no\nd,New,是")
    study = assemble_study("my era")
    groups = table_of(study)["group"].to_dict()
    assert groups == {"a": "Old", "b": "Old", "c": "ungrouped"}
    assert [book.id for book in study.excluded] == ["d"]
    assert "no such column" in assemble_study("place").problems[0]


@pytest.fixture
def fetched(write):
    """Two books of a catalogue, one a translation of the other."""
    rows = ["book,author,year,translation_of,bytes,fingerprint,url,sha256"]
    for book, text, original in (("ferry", FERRY, ""), ("ferry-en", FERRY_EN, "ferry")):
        path = write(f"resources/books/{book}.txt", text)
        known = f"{path.stat().st_size},{fingerprint_of(path)}"
        rows.append(f"{book},Lin,1900,{original},{known},http://127.0.0.1/,{'0' * 64}")
    write("config/catalogue.tsv", "\n".join(rows))


@pytest.mark.parametrize(
    ("book", "content"),
    [
        ("ferry-en", FERRY_EN + "\n"),
        ("ferry-en", FERRY_EN.replace(" the ", " a ", 1)),
        ("ferry-en", FERRY_EN[len(FERRY_EN) // 20 :]),
        ("ferry-en", FERRY_EN.replace("\n", "\r\n").encode("utf-16")),
        ("ferry", FERRY.encode("gb18030")),
    ],
    ids=["one byte", "one word", "trimmed", "utf-16", "gb18030"],
)
@pytest.mark.usefixtures("fetched")
def test_an_edited_book_keeps_the_catalogues_details(write, book, content):
    write(f"resources/books/{book}.txt", content)
    assert {one.id: one.details for one in assemble_study(None).books.values()} == {
        "ferry": {"author": "Lin", "year": "1900"},
        "ferry-en": {"author": "Lin", "year": "1900", "translation_of": "ferry"},
    }


@pytest.mark.parametrize(
    "content",
    [(ORCHARD * 2).encode()[: len(FERRY_EN.encode()) - 1], FERRY_EN + ORCHARD, b"%PDF-", b""],
    ids=["as long", "a collection", "unreadable", "empty"],
)
@pytest.mark.usefixtures("fetched")
def test_another_book_of_that_name_gets_none_and_is_named(write, content):
    write("resources/books/ferry-en.txt", content)
    study = assemble_study(None)
    assert study.books["ferry-en"].details == {}
    assert "ferry-en is not the catalogue's text" in describe(study)
    write("config/books.csv", "book,author\nferry-en,Me")
    assert "catalogue" not in describe(assemble_study(None))


@pytest.mark.parametrize(("size", "author"), [("101", "Lin"), ("", "Lin"), ("200", "")])
def test_without_a_fingerprint_the_size_decides(write, size, author):
    write("resources/books/a.txt", "x" * 100)
    row = f"a,Lin,{size},http://127.0.0.1/,{'0' * 64}"
    write("config/catalogue.tsv", f"book,author,bytes,url,sha256\n{row}")
    assert assemble_study(None).rows()[0].get("author", "") == author


@pytest.mark.usefixtures("fetched")
def test_an_empty_author_counts_only_in_a_sheet_that_names_fetched_books_authors(write):
    write("resources/books/mine.txt")
    write("config/books.csv", "book,author,era\nferry,,old\nmine,Me,old")
    assert assemble_study(None).books["ferry"].details["author"] == "Lin"
    write("config/books.csv", "book,author\nferry,\nferry-en,Lin")
    assert assemble_study(None).books["ferry"].details["author"] == ""


@pytest.mark.usefixtures("fetched")
def test_a_fetched_translation_finds_its_original_or_says_that_it_is_absent(write):
    Path("resources/books/ferry.txt").unlink()
    assert "its original, ferry, is absent" in describe(assemble_study(None))
    write("resources/books/Ferry.txt")
    assert assemble_study(None).drawings([]) == {"Ferry": ["Ferry", "ferry-en"]}
