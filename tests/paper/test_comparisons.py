import pandas as pd
import pytest
from scipy import stats

from examples import papers_model, study_tables
from wordpaths.study.authors import authors_of
from wordpaths.targets.paper.comparisons import comparison_tables


def compared(**specs):
    return comparison_tables(*study_tables(**specs))


def test_a_book_counts_at_every_size_that_it_reaches():
    # The Chinese curve runs to 10,000 nodes without `short`, which does reach 2,512.
    specs = {book: {"nodes": 11_000, "rise": 1} for book in "abc"}
    specs |= {"short": {"nodes": 3000, "rise": 0.2}, "e": {"language": "en"}}
    means, tests = compared(**specs)
    effect = means.query("quantity == 'effect' and name == 'zh'").set_index("nodes")
    assert effect.loc[2512, ["mean", "books", "left_out"]].tolist() == [0.8, 4, ""]
    assert effect.loc[3162, ["mean", "books", "left_out"]].tolist() == [1, 3, "short"]
    assert set(tests.query("quantity == 'effect'")["difference"].dropna()) == {0.8}


def test_a_folder_for_each_author_is_compared_by_books():
    shifts = {"Austen": [0.1, 0.2, 0.4], "Twain": [0.5, 0.7, 0.8]}
    means, tests = compared(
        **{
            f"{author}{shift}": {"group": author, "author": author, "shift": shift}
            for author in shifts
            for shift in shifts[author]
        }
    )
    expected = stats.ttest_ind(*shifts.values()).confidence_interval()
    assert tests[["low", "high"]].to_numpy()[0] == pytest.approx(tuple(expected), abs=1e-6)
    assert set(tests["unit"] + ": " + tests["note"]) == {"books: speaks of Austen and Twain alone"}
    assert means.groupby("kind")["unit"].unique().map(list).to_dict() == {
        "group": ["books"],
        "language": ["authors"],
    }


def test_a_short_group_does_not_set_the_equal_size_and_its_row_says_why():
    means = compared(
        a={"nodes": 9000}, b={"group": "H", "nodes": 7000}, c={"group": "I", "nodes": 1300}
    )[0]
    main = means.query("is_main and kind == 'group' and quantity == 'tokens'").set_index("name")
    assert main["mean"][["G", "H"]].tolist() == pytest.approx([papers_model(6310)] * 2)
    assert main.loc["I", ["left_out", "note"]].tolist() == ["c", "no value: there is no book"]


def test_spellings_are_one_author_and_unknowns_are_nobody():
    books = pd.DataFrame({"book": list("abcd"), "author": ["蕭紅", "萧 红", "?", ""]})
    assert authors_of(books) == {"a": "蕭紅", "b": "蕭紅", "c": "", "d": ""}


def test_groups_and_languages_are_corrected_as_two_families():
    specs = {
        f"a{i}": {"group": "A", "nodes": 9000, "shift": 1 + i / 9, "rise": 0.5} for i in range(5)
    }
    specs |= {f"b{i}": {"group": "B", "language": "en", "shift": i / 9} for i in range(5)}
    tests = compared(**specs)[1]
    assert tests["nodes"].unique().tolist() == [100, 1000, 2512, 7943]
    tests = tests.dropna(subset="p")
    assert tests.groupby("quantity")["difference"].mean().to_dict() == pytest.approx(
        {"tokens": 1, "words": 1.5, "effect": 0.5}
    )
    groups = tests.query("kind == 'group'")
    assert groups["p_holm"].min() == pytest.approx(6 * groups["p"].min())
