import numpy as np
import pandas as pd
import pytest
from scipy import stats

from wordpaths.io.tables import stacked, write_table
from wordpaths.network.altering import Text
from wordpaths.paths.protocol import shared_sizes
from wordpaths.plotting.style import journal_style
from wordpaths.targets.experiments.figures.plan import planned_figures
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.targets.experiments.measuring import Plan, measure_variants
from wordpaths.targets.experiments.model_comparison import compare_model
from wordpaths.targets.experiments.section import experiments_section, verdict
from wordpaths.targets.experiments.tables import (
    books_table,
    control_matches,
    language_tables,
    model_summary,
    summarize,
    with_drawn,
)
from wordpaths.targets.experiments.variants import controls_table


def facts(book, language="zh", author="", translation_of=""):
    names = {"book": book, "title": book, "author": author, "translator": ""}
    return names | {"language": language, "translation_of": translation_of}


def made_up(effect, largest=2000, marks=(",",)):
    """L is 3 as written, and the other texts are longer by known parts of `effect`."""
    texts = [("book", "", 0, 0), ("words", "", 0, 1), ("without_commonest", "", 0, 0.1)]
    texts += [("moved_marks", "", 1, 0.2), ("moved_marks", "", 2, 0.4)]
    for mark in marks:
        texts += [("only_mark", mark, 0, 0.25), ("without_mark", mark, 0, 0.5)]
    return pd.DataFrame(
        {"variant": variant, "mark": mark, "seed": seed, "factor": 1.0, "nodes": nodes}
        | {"aspl": 3 + part * effect, "words": 1000, "marks": 200 * (variant != "words")}
        for variant, mark, seed, part in texts
        for nodes in shared_sizes(largest)
    )


def tables_of(books, **measured):
    variants = stacked(measured, "book")
    return language_tables(books_table(pd.DataFrame(books), variants), variants)


def test_effects_are_means_over_a_languages_original_books():
    books = [facts("a"), facts("b"), facts("c", "en"), facts("t", translation_of="c")]
    tables = tables_of(
        books, a=made_up(1), b=made_up(2, marks=",、"), c=made_up(0.5), t=made_up(9, marks=";")
    )
    main = tables["effects"].query("is_main").set_index(["language", "effect", "mark"])
    assert set(main["nodes"]) == {1000}
    marks = main.loc["zh", "marks", ""][["value", "low", "high", "books"]].tolist()
    assert marks == pytest.approx([1.5, *stats.ttest_1samp([1, 2], 0).confidence_interval(), 2])
    moved = main.loc["zh", "moved_marks", ""][["value", "share", "seed_sd"]].tolist()
    assert moved == pytest.approx([1.05, 0.7, 0.3 / 2**0.5], abs=1e-6)
    values = main["value"]
    assert values["zh", "placement", ""] == 0.45
    assert values["zh", "marks_beyond_words", ""] == 1.35
    assert values["zh", "mark_alone", ","] == 1.125
    assert values["zh", "mark_removed", "、"] == 0.5  # 0 in the book that has none
    assert {mark for language, _, mark in main.index if language == "en"} == {"", ","}
    assert np.isnan(main.loc["en", "marks", ""]["low"])
    assert set(tables["language_gaps"].query("effect == 'marks'")["value"]) == {1}
    density = tables["density"].query("language == 'zh' and nodes == 1000")
    assert density[["factor", "marks_a_word", "aspl"]].to_numpy().tolist() == [
        [0, 0, 4.5],
        [1, 0.2, 3],
    ]


def test_one_authors_books_are_the_units():
    tables = tables_of([facts(book, author="X") for book in "ab"], a=made_up(1), b=made_up(2))
    assert set(tables["effects"]["note"]) == {"speaks of X alone"}
    assert tables["effects"]["low"].notna().all()


def test_a_short_book_is_left_out_but_short_books_lower_the_size():
    books = [facts(book) for book in "abcd"]
    tables = tables_of(books, a=made_up(1), b=made_up(1), c=made_up(1), d=made_up(9, 300))
    assert set(tables["mean_curves"].query("variant == 'words'")["aspl"]) == {4}
    marks = tables["effects"].query("effect == 'marks'")[["nodes", "value", "left_out"]]
    assert marks.to_numpy().tolist() == [[100, 3, ""], [1000, 1, "d"], [1995, 1, "d"]]
    tables = tables_of([facts("a"), facts("b", "en")], a=made_up(1), b=made_up(1, 300))
    assert set(tables["effects"].query("is_main")["nodes"]) == {251}


def test_the_drawn_book_has_the_median_error():
    books = pd.DataFrame(map(facts, "abc")).assign(counted=True)
    fits = pd.DataFrame({"book": list("abc"), "mode": "tokens", "rms_error": [0.9, 0.1, 0.3]})
    assert with_drawn(books, fits, False)["drawn"].tolist() == [False, False, True]
    assert with_drawn(books, fits, True)["drawn"].all()


def test_the_models_summary_counts_and_takes_medians():
    fits = pd.DataFrame({"language": "zh", "mode": "words", "counted": True, "c1": [0, 0, 2]})
    for name in ("aspl", "aspl_max", "largest_degree", "edges", "degree_exponent"):
        fits[f"book_{name}"], fits[f"model_{name}"] = 2, [1, 3, 9]
    row = model_summary(fits).iloc[0]
    assert row[["books", "above_book", "linear", "excess", "hub_ratio"]].tolist() == [
        3,
        2,
        2,
        1,
        1.5,
    ]


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(0.1, 0.2, "more"), (-0.2, -0.1, "less"), (0, 0.1, "alike"), (np.nan, np.nan, "no verdict")],
)
def test_a_verdict_follows_the_interval(low, high, expected):
    row = pd.Series({"low": low, "high": high})
    assert expected in verdict(row, "more", "less", "alike")


@pytest.mark.parametrize("tokens", ["ab", "ab.", "abcabdaefgbhaijbakl"])
def test_a_tiny_or_unpunctuated_book_still_gets_its_section(tokens, tmp_path):
    book = Text.from_tokens(list(tokens))
    plan = Plan(np.array([0]), 100, "bitset")
    measured = {"variants": measure_variants(book, plan), "controls": controls_table(book)}
    measured |= compare_model(book, measured["variants"], plan)
    measured = {name: stacked({"1984": table}, "book") for name, table in measured.items()}
    for name, table in summarize(pd.DataFrame([facts("1984", "other")]), measured, False).items():
        write_table(table, tmp_path / name)
    tables = ExperimentTables.read({path.name: path for path in tmp_path.iterdir()})
    assert "nan" not in " ".join(experiments_section(tables, False).paragraphs)
    assert "Model-written" in experiments_section(tables, True).paragraphs[0]
    with journal_style([]):
        assert all(figure.draw().axes for figure in planned_figures(tables).values())


def test_a_controls_match_is_the_median_over_the_books_with_marks():
    books = pd.DataFrame(map(facts, "abcd")).assign(counted=True)
    controls = pd.DataFrame({"book": list("abcd"), "variant": "without_matched", "mark": ""})
    controls = controls.assign(mark_tokens=[10, 10, 10, 0], word_tokens=[2, 3, 9, 0], words=2)
    assert control_matches(books, controls).iloc[0, 3:].tolist() == [3, 0.3, 2]
