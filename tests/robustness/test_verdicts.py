import pandas as pd
import pytest

from examples import measures_of, study_tables
from text import prose
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.variants import COLUMNS
from wordpaths.targets.atlas.tables import atlas_tables
from wordpaths.targets.robustness.readings import MARK_SETS, other_readings
from wordpaths.targets.robustness.tables import robustness_table, verdicts_table
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings


def variant_of(curves, books, setting, value, rise):
    """As the curves, but with this rise in L without marks."""
    rows = curves[curves["book"].isin(books) & (curves["mode"] == "tokens")]
    both = pd.concat([rows, rows.assign(mode="words", aspl=rows["aspl"] + rise(rows["book"]))])
    return both.assign(setting=setting, value=value, length=9000, sttr=0.4)[["book", *COLUMNS]]


def test_a_finding_that_comes_of_the_segmenter_hangs_on_it():
    specs = {
        f"z{n}": {"rise": 0.8 + n / 100, "author": f"Z{n}", "year": str(1900 + n)} for n in range(5)
    }
    specs |= {f"e{n}": {"rise": 0.1 + n / 100, "language": "en"} for n in range(5)}
    books, curves = study_tables(**specs)
    measures = measures_of(books, curves)
    variant = variant_of(
        curves,
        list(specs)[:5],
        "segmenter",
        "characters",
        lambda b: 0.1 + b.str[1].astype(int) / 100,
    )
    table = robustness_table([parse_question("effect ~ year", measures)], measures, curves, variant)
    verdicts = verdicts_table(table).set_index("finding")
    rise = "the rise in L without punctuation"
    assert verdicts.loc[f"Chinese minus English: {rise}", "hangs_on"] == "segmenter: characters"
    assert verdicts.loc[f"Chinese: {rise}", ["verdict", "least"]].tolist() == [
        "holds throughout",
        pytest.approx(0.12),
    ]
    assert verdicts.loc["effect ~ year: year", "verdict"] == "holds throughout"
    without = table.query(f"finding == 'Chinese: {rise}' and value == 'Z4'")
    assert without["estimate"].tolist() == [pytest.approx(0.815)]
    assert set(table["setting"]) == {"as set", "segmenter", "size", "without author"}


def test_each_other_reading_is_what_its_setting_gives():
    text = "\n".join([*prose.chinese(20), "“我們看著燈籠（好）——”", "等待："] * 3)
    book, settings = read_string(text, ReadingSettings()), ReadingSettings()
    readings = list(other_readings(book.paragraphs, book.report | {"script": "mixed"}, settings))
    for setting, value, tokens in readings:
        value = {"marks": MARK_SETS.get(value), "simplify": False}.get(setting, value)
        assert tokens == read_string(text, ReadingSettings(**{setting: value})).tokens
    assert len(readings) == 6


@pytest.mark.parametrize(("once_deleted", "gap"), [(0.9, 0), (0.2, 0.7)])
def test_the_atlas_tells_whether_articles_explain_the_effect(once_deleted, gap):
    rises = {"en": 0.2, "fr": 0.21, "de": 0.19, "ru": 0.9, "pl": 0.91, "cs": 0.89}
    specs = {
        f"{code}{n}": {"language": code, "rise": rises[code] + (n - 1) / 100}
        for code in rises
        for n in range(3)
    }
    books, curves = study_tables(**specs)
    measures = measures_of(books, curves).assign(
        top_word_share=lambda table: 0.1 - table["effect"] / 20
    )
    variant = variant_of(curves, list(specs)[:9], "articles", "false", lambda _: once_deleted)
    tables = atlas_tables(measures, curves, variant)
    forms = tables["atlas"].query("form == 'word forms'").set_index("language")
    assert forms["effect"].to_dict() == pytest.approx(rises)
    tests = tables["explanations"]
    assert tests["estimate"].tolist()[2:] == pytest.approx([0.7, gap], abs=1e-6)
    assert tests["r2"][0] == pytest.approx(1)


def test_a_finding_hangs_on_an_author_without_whom_it_has_no_interval():
    specs = {f"b{n}": {"rise": 0.8 + n / 1000, "author": "AB"[n % 2]} for n in range(8)}
    books, curves = study_tables(**specs)
    table = robustness_table(
        [], measures_of(books, curves), curves, pd.DataFrame(columns=["book", *COLUMNS])
    )
    assert verdicts_table(table)["hangs_on"].tolist() == ["without author: A; without author: B"]
