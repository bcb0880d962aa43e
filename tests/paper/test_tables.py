import numpy as np
import pandas as pd
import pytest

from examples import papers_model, study_tables
from wordpaths.targets.paper.analysis import groups_table
from wordpaths.targets.paper.tables import punctuation_table, ratios_table
from wordpaths.targets.paper.translations import translation_tables


def test_a_group_averages_the_same_books_all_along():
    sizes = {"a": 9000, "b": 5000, "c": 1100, "d": 999}
    specs = {book: {"nodes": n, "shift": shift} for shift, (book, n) in enumerate(sizes.items())}
    curve = groups_table(*study_tables(**specs)).query("mode == 'words'")
    assert curve["nodes"].iloc[-2:].tolist() == [794, 1000]
    assert set(zip(curve["books"], curve["left_out"], strict=True)) == {(3, "d")}
    assert curve["aspl"].to_numpy() == pytest.approx(papers_model(curve["nodes"]) + 1)
    assert curve["sd"].to_numpy() == pytest.approx(1)


@pytest.mark.parametrize(
    ("sizes", "end", "left_out"),
    [
        ((1353, 7668, 10_638), 6310, "a"),
        ((3050, 10_431), 10_000, "a"),
        ((7000, 30_000, 30_000), 6310, ""),
        ((700, 900), 631, ""),
    ],
)
def test_a_short_book_does_not_cut_a_small_groups_curve(sizes, end, left_out):
    specs = {book: {"nodes": size} for book, size in zip("abc", sizes, strict=False)}
    last = groups_table(*study_tables(**specs)).iloc[-1]
    assert (last["nodes"], last["left_out"]) == (end, left_out)


def test_both_modes_average_the_same_books():
    books, curves = study_tables(a={}, b={}, c={"nodes": 1003}, d={"nodes": 900})
    books.loc[(books["book"] == "c") & (books["mode"] == "words"), "nodes"] = 995
    ends = groups_table(books, curves).groupby("mode").last()
    assert ends[["nodes", "books"]].to_numpy().tolist() == [[794, 4], [794, 4]]


def test_languages_and_translations_are_never_mixed():
    tables = study_tables(
        zh={},
        en={"language": "en", "shift": 1},
        unknown={"language": "other", "shift": 2},
        translated={"translation_of": "en", "shift": 3},
        without_its_original={"translator": "Joly", "shift": 4},
    )
    last = groups_table(*tables).query("mode == 'words' and nodes == 2512")
    shifts = last.set_index("language")["aspl"] - papers_model(2512)
    assert shifts.to_dict() == pytest.approx({"zh": 0, "en": 1})


def test_each_translation_stands_beside_its_original():
    tables = study_tables(
        a={"language": "en", "nodes": 5000},
        one={"translation_of": "a", "shift": 0.25},
        two={"translation_of": "a", "nodes": 4000},
        orphan={"translation_of": "absent"},
    )
    table = translation_tables(*tables)[0].query("mode == 'tokens'").set_index("translation")
    assert table["common_nodes_original"].to_dict() == {"one": 2512, "two": 2512}
    assert table.loc["one", "aspl_difference"] == pytest.approx(
        0.25 + papers_model(3000) - papers_model(5000)
    )


def test_table_1_of_the_paper():
    # The paper's counts for Soul Mountain, here with the English as the original.
    chinese = {"、": 5, "?": 1290, "!": 392, ",": 15842, ".": 6209}
    english = {".": 9353, ",": 7977, "!": 389, "?": 1101}
    counts = {"zh": chinese, "en": english}
    books = pd.DataFrame({"book": list(counts), "language": list(counts)})
    table = ratios_table(books.assign(translation_of=["en", ""]), counts)
    assert table["mark"].tolist() == [".", ",", "!", "?", "、"]
    assert table["ratio_zh_en"].round(2).tolist()[:4] == [0.66, 1.99, 1.01, 1.17]
    assert np.isnan(table["ratio_zh_en"].iloc[4])
    assert table["ratio"].iloc[1] == 7977 / 15842
    assert punctuation_table(counts).iloc[1].tolist() == ["zh", ",", 15842]
