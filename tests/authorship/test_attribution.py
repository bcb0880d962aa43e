from types import SimpleNamespace

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform

from authorship.made_up import known_books, tables_of, tokens_by
from running import read_table
from wordpaths.errors import InputError
from wordpaths.io.tables import write_table
from wordpaths.study.authors import usual_spellings
from wordpaths.targets.authorship.section import authorship_section
from wordpaths.targets.authorship.trials import folds

DISPUTED = [
    ("by-b", "", tokens_by(1, 4000, seed=7)),
    ("outsider", "?", ["whereas", "upon", "zqau", "the", "."] * 600),
    ("spliced", "Anonymous", tokens_by(0, 10_000, seed=7) + tokens_by(2, 7000, seed=7)),
]


@pytest.fixture(scope="module")
def tables():
    return tables_of([*known_books(), ("d0", "D", tokens_by(3, 3000)), *DISPUTED])


def section_of(tables, folder):
    for name, table in tables.items():
        write_table(table, folder / name)
    return authorship_section({name: read_table(folder / name) for name in tables})


def test_each_scored_book_has_a_row_for_each_method(tables):
    rows = tables["leave_one_out"]
    assert list(rows)[:4] == ["book", "author", "method", "predicted"]
    assert sorted(zip(rows["book"], rows["method"], strict=True)) == [
        (book, method)
        for book in ("a0", "a1", "b0", "b1", "c0", "c1")
        for method in ("combined", "delta", "network", "wan")
    ]
    assert (rows["predicted"] == rows["author"]).all()
    trials = tables["accuracy"].groupby("length")["trials"].unique().map(list).to_dict()
    assert trials == {"whole": [6], "3000": [6], "2000": [6], "1000": [18]}
    assert tables["confusion"]["count"].sum() == 4 * (6 + 6 + 6 + 18)


def test_an_author_with_one_book_is_a_candidate_and_an_outsider(tables):
    assert "D" in set(tables["rankings"]["candidate"])
    whole = tables["verified"].query("length == 'whole'")
    verdicts = whole.groupby("held_out")["verdict"].agg(list)
    assert verdicts["author"] == ["no"] * 7
    assert "no" not in verdicts["book"]
    assert verdicts["book"].count("yes") >= 5
    assert ((whole["candidate"] == whole["author"]) == (whole["held_out"] == "book")).all()


def test_answers(tables):
    answers = tables["answers"].set_index("book")
    assert answers.loc["by-b", ["predicted", "verdict"]].tolist() == ["B", "yes"]
    assert answers.loc["outsider", "predicted"] in "ABCD"
    verification = tables["verification"]
    assert list(verification)[:4] == ["book", "author", "probability", "verdict"]
    assert verification.query("book == 'by-b'")["verdict"].tolist() == ["yes", "no", "no", "no"]
    assert verification.query("book == 'outsider'")["verdict"].tolist() == ["no"] * 4
    ranked = tables["rankings"].query("book == 'by-b' and method == 'combined'")
    assert ranked["rank"].tolist() == [1, 2, 3, 4]
    assert answers.loc["by-b", "margin"] == pytest.approx(np.diff(ranked["distance"])[0], abs=1e-5)
    assert answers.loc["by-b", ["methods_agreeing", "tested_length"]].tolist() == [3, 3000]


def test_a_planted_habit_is_the_first_reason():
    def with_habit(tokens):
        return [new for token in tokens for new in [token] + ["whilst"] * (token == "of")]

    alike = [(str(seed), author, tokens_by(0, 9000, seed)) for seed, author in enumerate("AABBCC")]
    books = [(b, a, with_habit(t) if a == "A" else t) for b, a, t in alike]
    reasons = tables_of([*books, ("x", "", with_habit(tokens_by(0, 9000, 7)))])["reasons"]
    first = reasons.query("author == 'A'").groupby("kind").first()
    assert first.loc["word", ["feature", "in_others"]].tolist() == ["whilst", 0]
    assert first.loc["word", "in_text"] == pytest.approx(first.loc["word", "in_author"], rel=0.2)
    assert first.loc["pair", "feature"].startswith("of ")


def test_the_rolling_attribution_finds_the_splice(tables):
    ahead = tables["rolling"].query("book == 'spliced' and lead > 0")
    assert ahead.query("end <= 10_000")["candidate"].tolist() == ["A"] * 9
    assert ahead.query("start >= 10_000")["candidate"].tolist() == ["C"] * 6


def test_the_tree_and_the_map_follow_from_the_matrix(tables):
    matrix = tables["distances"].pivot(index="source", columns="target", values="delta").to_numpy()
    heights = linkage(squareform(matrix), "average")[:, 2]
    assert tables["tree"]["height"].to_numpy() == pytest.approx(heights, abs=1e-5)
    centring = np.eye(len(matrix)) - 1 / len(matrix)
    values, vectors = np.linalg.eigh(-centring @ matrix @ centring)
    expected = pdist(vectors[:, -2:] * np.sqrt(values[-2:]))
    assert pdist(tables["map"][["x", "y"]]) == pytest.approx(expected, abs=1e-4)


def test_the_section_states_the_answers(tables, tmp_path):
    text = " ".join(section_of(tables, tmp_path).paragraphs)
    assert "by-b is attributed to B" in text
    assert "outsider: none of these" in text
    assert "to 17,000 every window goes to C" in text
    assert "6 of 6 books correctly (95% interval 54% to 100%)" in text  # 0.025 ** (1 / 6)
    assert "Of held-out excerpts of 3,000 tokens, the true author got a yes in " in text


def test_one_author_in_several_spellings():
    names = [
        "jane  austen",
        "Jane Austen",
        "Jane Austen",
        "ＪＡＮＥ AUSTEN",
        "吳趼人",
        "吴 趼人",
        "佚名",
    ]
    spelling = usual_spellings(names)
    assert [spelling[name] for name in names] == ["Jane Austen"] * 4 + ["吳趼人"] * 2 + [""]


def test_translations_copies_and_scraps_are_left_out(caplog, tmp_path):
    books = known_books(2, 2, 1500)
    books += [(name, "a", books[0][2][:1200]) for name in ("translated", "rendered", "copy", "oc")]
    books += [("scrap", "A", books[0][2][:249]), ("quoted", "", books[0][2])]
    twins = {"a0", "copy", "quoted"}
    tables = tables_of(
        books,
        **{book: {"same_text_as": " ".join(twins - {book})} for book in twins},
        translated={"translation_of": "b0"},
        rendered={"translator": "T"},
        oc={"language": "oc"},
    )
    assert tables["books"]["kind"].tolist() == ["scored"] * 4 + ["left out"] * 5 + ["disputed"]
    assert set(tables["map"]["book"]) == {"a0", "a1", "b0", "b1", "quoted"}
    for message in (
        "copy: Left out, as it shares text with a0",
        "249 tokens",
        "words for Occitan",
        "a third author",
    ):
        assert message in caplog.text
    assert "not rest on style alone" in section_of(tables, tmp_path).paragraphs[0]


def test_languages_are_never_mixed(caplog):
    chinese = [(f"z{seed}", "A", tokens_by(0, 1000, seed, "zh")) for seed in range(2)]
    tables = tables_of(
        known_books(2, 2, 1000) + chinese, z0={"language": "zh"}, z1={"language": "zh"}
    )
    assert set(tables["leave_one_out"]["book"]) == {"a0", "a1", "b0", "b1"}
    assert "Chinese is left out of authorship: it needs books by at least two" in caplog.text


def test_one_book_each_gives_an_untested_answer(caplog, tmp_path):
    tables = tables_of([*known_books(2, 1), DISPUTED[0]])
    assert tables["answers"]["predicted"].tolist() == ["B"]
    assert tables["leave_one_out"].empty
    assert "Add a second book" in caplog.text
    assert "to say how far to trust" in section_of(tables, tmp_path).paragraphs[0]


def test_books_without_function_words_tie_by_wan():
    books = [
        (b, author, [f"zq{t}" for t in tokens]) for b, author, tokens in known_books(2, 2, 1000)
    ]
    rows = tables_of(books)["leave_one_out"].groupby("method")
    assert rows.get_group("wan")["predicted"].tolist() == [""] * 4
    assert rows.get_group("combined")["correct"].all()


@pytest.mark.parametrize(
    ("books", "needed"),
    [
        (known_books(1, 3, 1000), "only A is named"),
        (known_books(3, 1, 1000), "Add a second book"),
        (known_books(2, 2, 200), "250 tokens or more"),
        (DISPUTED, "none is named"),
    ],
)
def test_too_little_is_an_error_that_says_what_is_needed(books, needed):
    with pytest.raises(InputError, match=needed):
        tables_of(books)


def test_a_books_parts_are_held_out_together():
    names = {"a@1-2": "A", "a@3-": "A", "b": "B", "c@1-2": "B", "c@3-": "B"}
    known = [SimpleNamespace(book=book, author=author) for book, author in names.items()]
    assert [[text.book for text in held] for _, held in folds(known)] == [["b"], ["c@1-2", "c@3-"]]
