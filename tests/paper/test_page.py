import re
from types import SimpleNamespace

import pandas as pd
import pytest
from matplotlib.figure import Figure
from PIL import Image

from examples import evidence_of, study_tables, tables_of
from wordpaths.io.records import read_record
from wordpaths.plotting.style import Planned
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section, publish
from wordpaths.targets.paper.analysis import claims_table, groups_table
from wordpaths.targets.paper.comparisons import comparison_tables
from wordpaths.targets.paper.page import Method, report_page

TITLE = "</script><script>alert(1)</script><b>$x_1$ %{y} 书"


@pytest.fixture(scope="module")
def tables():
    """A study of 200 books in ten groups."""
    specs = {
        f"b{i}": {"group": f"G{i % 10}", "shift": i / 100, "tokens": 10 ** (i % 7)}
        for i in range(200)
    }
    specs["b0"]["title"] = TITLE
    books, curves = study_tables(**specs)
    pair = {"a": {}, "e": {"language": "en"}, "t": {"translation_of": "e"}}
    small = evidence_of(**pair)
    checks = {"networks": [31], "book_sources": [32]}
    return {
        **vars(tables_of(**pair)),
        "laws": small.laws[:0],
        "comparisons": comparison_tables(small.books, small.curves)[1],
        "books": books.assign(edges=1),
        "curves": curves,
        "groups": groups_table(books, curves),
        "claims": claims_table(small),
        "punctuation_ratios": small.punctuation,
        "inputs": pd.DataFrame([READING]),
        "left_out": pd.DataFrame([PIECE]),
        "checks": pd.DataFrame(checks),
    }


@pytest.fixture(scope="module")
def results(tables, tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    (target := folder / "structure").mkdir()
    short = grid(pd.DataFrame({"token": ["nan"]}), "Short.", "table.tsv")
    section = Section("Structure", [], [TITLE], [short], {"blank": Planned(Figure, "Blank.")}, [])
    paths = {"figures": "figures/.drawn", "section": "section.json", "page": "report.html"}
    publish(section, SimpleNamespace({k: target / path for k, path in paths.items()}), "", False)
    sections = {"structure": read_record(target / "section.json"), "authorship": None}
    method = Method(TITLE, {"stride": 2000}, [{"book": "b0", "era": "old"}], {"names.txt": "abc"})
    html = report_page(tables, [], sections, method)
    (folder / "report.html").write_text(html, "utf-8")
    return folder


READING = dict.fromkeys(("book", "file", "begins", "ends"), TITLE)
READING |= {"warning": "It repeats.", "left_out_share": 0.01}
PIECE = {"book": TITLE, "why": "note", "times": 2, "characters": 40, "example": TITLE}


def test_200_books_can_be_mailed_sorted_and_filtered(results, browse):
    assert (results / "report.html").stat().st_size < 8e6
    books = browse(results / "report.html").locator("#tables .grid").first
    tokens = books.locator("tbody tr:visible td:nth-child(6)")
    books.get_by_role("button", name="tokens").click()
    assert tokens.all_inner_texts() == [
        f"{n:,}" for n in sorted(10 ** (i % 7) for i in [*range(200)] * 2)
    ]
    books.get_by_role("button", name="tokens").click()
    assert tokens.first.inner_text() == "1,000,000"
    books.get_by_role("searchbox").fill("B199 words")
    assert tokens.all_inner_texts() == ["1,000"]


def test_the_chart_follows_the_choices_and_shows_values_and_titles_as_they_are(results, browse):
    page = browse(results / "report.html")
    lines = page.locator("#chart .scatterlayer .trace")
    assert lines.count() == 14
    page.get_by_label("All of G0").check()
    page.get_by_label("without (dashed)").uncheck()
    assert lines.count() == 7 + 20
    assert TITLE in page.locator("#chart .legendtext").all_text_contents()
    page.evaluate("Plotly.Fx.hover('chart', [{curveNumber: 7, pointNumber: 28}])")
    value = study_tables(a={})[0]["aspl_1000"][0]
    assert (
        page.text_content("#chart .hovertext") == f"{TITLE}with punctuationL(1,000) = {value:.3f}"
    )
    assert TITLE in page.inner_text("#tables")
    assert page.evaluate("document.fonts.load('1em embedded', '书').then(all => all.length)") == 1


def test_the_report_has_the_targets_that_were_run_and_says_how_to_repeat_it(results, browse):
    page = browse(results / "report.html")
    assert page.locator("#structure img").count() == 1
    assert page.inner_text("#structure p") == TITLE
    assert page.inner_text("#structure td") == "nan"
    assert "authorship joins this page once it has been run" in page.inner_text("#further")
    assert "this run changes stride" in page.inner_text("#claims")
    assert "b0\told" in page.text_content("#repeat")
    assert "SHA-256 of names.txt" in page.inner_text("#repeat")


def test_the_only_asymptotes_in_the_tables_are_those_that_compare(results):
    headings = re.findall(
        r"<button>(\w*asymptote\w*)</button>", (results / "report.html").read_text()
    )
    assert headings == ["common_asymptote", "common_asymptote_low", "common_asymptote_high"]


def test_a_study_without_any_mean_has_its_page(tables, tmp_path):
    (figure := tmp_path / "books/a.png").parent.mkdir()
    Image.new("RGB", (30, 20)).save(figure)
    tables = tables | vars(tables_of(a={"language": "other", "edges": 1}))
    tables["laws"] = evidence_of(a={}).laws
    html = report_page(tables, [figure], {}, Method("", {}, [], {}))
    assert "books.tsv" in html
    assert "intervals.tsv" not in html
