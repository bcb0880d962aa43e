import re
from types import SimpleNamespace

import pandas as pd
import pytest
from matplotlib.figure import Figure
from PIL import Image
from playwright.sync_api import expect

from examples import evidence_of, measures_of, rhythm_of, study_tables, tables_of
from wordpaths.defaults import DEFAULTS
from wordpaths.io.records import read_record
from wordpaths.plotting.style import Planned
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section, publish
from wordpaths.stats.findings import findings_table, headlines_of
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.questions import questions_table
from wordpaths.stats.stretches import parts_table
from wordpaths.targets.paper.analysis import claims_table, groups_table
from wordpaths.targets.paper.comparisons import comparison_tables
from wordpaths.targets.paper.extrapolation import extrapolation_table
from wordpaths.targets.paper.page import Method, report_page
from wordpaths.targets.paper.rhythm_tables import explanations_table, rhythm_means

TITLE = "</script><script>alert(1)</script><b>$x_1$ %{y} 书"

BOOKS = "#tables .grid:has(a[href='tables/books.tsv'])"


@pytest.fixture(scope="module")
def tables():
    """A study of 200 books in ten groups."""
    specs = {
        f"b{i}": {
            "group": f"G{i % 10}",
            "shift": i / 100,
            "year": str(1800 + i + i % 2),
            "tokens": 10 ** (i % 7),
        }
        for i in range(200)
    }
    specs["b0"]["title"], specs["b1"]["title"] = TITLE, "紅樓夢" + " and a long subtitle" * 5
    books, curves = study_tables(**specs)
    pair = {"a": {}, "e": {"language": "en"}, "t": {"translation_of": "e"}}
    small = evidence_of(**pair)
    rhythm = (rhythm_of(small.books)[name] for name in ("weibull", "fluctuations"))
    checks = {"networks": [31], "book_sources": [32]}
    return {
        **vars(tables_of(**pair)),
        "measures": (measures := measures_of(books, curves)),
        "questions": questions_table([parse_question("aspl ~ year", measures)], measures),
        "findings": findings_table(list(headlines_of(measures)), measures),
        "interval_means": rhythm_means(small.books.drop_duplicates("book"), *rhythm),
        "effect_explained": explanations_table(measures),
        "parts": parts_table({}, books),
        "extrapolation": extrapolation_table(books, curves),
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
    method = Method(
        TITLE, DEFAULTS | {"stride": 2000}, [{"book": "b0", "era": "old"}], {"names.txt": "abc"}
    )
    html = report_page(tables, [], sections, method)
    (folder / "report.html").write_text(html, "utf-8")
    return folder


READING = dict.fromkeys(("book", "file", "begins", "ends"), TITLE)
READING |= {"warning": "It repeats.", "left_out_share": 0.01}
PIECE = {"book": TITLE, "why": "note", "times": 2, "characters": 40, "example": TITLE}


def test_200_books_can_be_mailed_sorted_and_filtered(results, browse):
    assert (results / "report.html").stat().st_size < 8e6
    books = browse(results / "report.html").locator(BOOKS)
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
    page.locator(BOOKS).scroll_into_view_if_needed()  # a long table is laid out only then
    page.wait_for_function("grid => grid.innerText", arg=page.query_selector(BOOKS))
    assert TITLE in page.inner_text("#tables")
    assert page.evaluate("document.fonts.load('1em embedded', '书').then(all => all.length)") == 1


def test_the_report_has_the_targets_that_were_run_and_says_how_to_repeat_it(results, browse):
    page = browse(results / "report.html")
    assert page.locator("#structure img").count() == 1
    assert page.inner_text("#structure p") == TITLE
    assert page.inner_text("#structure td") == "nan"
    assert "authorship joins this page once it has been run" in page.inner_text("#further")
    assert "this run changes stride" in page.inner_text("#findings")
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
    html = report_page(tables, [figure], {}, Method("", DEFAULTS, [], {}))
    assert "Whole-book networks" in html
    assert "Mean L at equal size" not in html


@pytest.mark.parametrize("warning", ["", "It repeats."])
def test_the_page_opens_with_the_users_question_and_links_every_table(
    tables, tmp_path, browse, warning
):
    tables = tables | {"inputs": tables["inputs"].assign(warning=warning)}
    (path := tmp_path / "report.html").write_text(
        report_page(tables, [], {}, Method("", DEFAULTS, [], {}))
    )
    page = browse(path)
    assert page.inner_text("main h3") == "Your question aspl ~ year"
    assert "changes by 0.009999 (" in page.inner_text("main li")
    assert ("No book came with a warning" in page.inner_text("#findings")) == (not warning)
    assert "The mode without punctuation" in page.inner_text("#terms")
    assert all(page.locator(f"a[href='tables/{name}.tsv']").count() for name in tables)


RIGHT_EDGE = "all => Math.max(...all.map(one => one.getBoundingClientRect().right))"


def test_on_a_phone_nothing_covers_a_number_or_cuts_a_verdict(results, browse):
    page = browse(results / "report.html")
    page.set_viewport_size({"width": 390, "height": 800})
    page.locator("#claims summary").click()
    assert page.locator(".claims td").evaluate_all(RIGHT_EDGE) <= 390
    page.wait_for_function("document.documentElement.scrollWidth <= 390")
    cell = page.locator(f"{BOOKS} td.n").first
    cell.scroll_into_view_if_needed()
    on_top = "one => { const box = one.getBoundingClientRect(); "
    assert cell.evaluate(
        on_top + "return document.elementFromPoint(box.left + 3, box.top + 9) === one }"
    )


def test_a_pinned_column_keeps_its_heading_and_print_cuts_nothing(results, browse):
    page = browse(results / "report.html")
    page.set_viewport_size({"width": 740, "height": 800})
    assert (
        page.locator(f"{BOOKS} .scroll").evaluate("one => (one.scrollLeft = 200, one.scrollLeft)")
        > 50
    )
    heading, cell = (page.locator(f"{BOOKS} {tag}").first.bounding_box() for tag in ("th", "td"))
    assert heading["x"] == pytest.approx(cell["x"])
    page.emulate_media(media="print")
    assert page.locator("#tables table").evaluate_all(RIGHT_EDGE) <= 740


def test_the_filter_takes_either_script_and_all_is_in_step_after_going_back(results, browse):
    page = browse(results / "report.html")
    rows = page.locator(f"{BOOKS} tbody tr:visible")
    for words in ("書", "红楼梦"):
        page.locator(BOOKS).get_by_role("searchbox").fill(words)
        assert rows.count() == 2
    page.get_by_label("without (dashed)").uncheck()
    page.goto((results / "structure/report.html").as_uri())
    page.go_back()
    assert not page.get_by_label("without (dashed)").is_checked()
    expect(rows).to_have_count(2)
    expect(page.locator("#chart .scatterlayer .trace")).to_have_count(7)
