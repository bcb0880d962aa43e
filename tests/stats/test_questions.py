import numpy as np
import pandas as pd
import pytest
from scipy import stats

from wordpaths.errors import InputError
from wordpaths.report.sentences import on_term
from wordpaths.stats.findings import findings_table, headlines_of
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.questions import questions_table


def made_up(seed=0, authors=12, each=3, slope=0.0, by_richness=0.0):
    """L has a part for each author, who also writes in one period and has one gender."""
    rng, count = np.random.default_rng(seed), authors * each
    who = np.repeat(np.arange(authors), each)
    year = rng.integers(1800, 1900, authors)[who] + rng.integers(0, 10, count)
    sttr = 0.4 + 0.001 * (year - 1850) + rng.normal(0, 0.02, count)
    aspl = 3 + slope * (year - 1850) + by_richness * sttr
    aspl += rng.normal(0, 0.05, authors)[who] + rng.normal(0, 0.02, count)
    columns = {"book": [f"b{n}" for n in range(count)], "author": [f"A{n}" for n in who]}
    columns |= {"year": year.astype(str), "gender": np.array(["F", "m", "f", "M"])[who % 4]}
    columns |= {"aspl": aspl, "sttr": sttr, "length": rng.integers(10**4, 10**6, count)}
    same = {"language": "en", "group": "G", "translation_of": "", "translator": "", "nodes": 1000}
    return pd.DataFrame(columns | same)


def ask(measures, *texts):
    return questions_table([parse_question(text, measures) for text in texts], measures)


def test_a_planted_effect_is_found_and_a_shuffled_column_is_not():
    found, alarms, covered = 0, 0, 0
    for seed in range(150):
        measures = made_up(seed, slope=0.003)
        measures["shuffled"] = np.random.default_rng(seed + 999).permutation(measures["year"])
        year, shuffled = ask(measures, "aspl ~ year + shuffled").to_dict("records")
        found, alarms = found + (year["p"] < 0.05), alarms + (shuffled["p"] < 0.05)
        covered += year["low"] < 0.003 < year["high"]
    assert found > 135
    assert alarms < 13
    assert covered > 135


def test_an_authors_books_are_not_taken_for_independent():
    tests = (ask(made_up(seed, authors=8, each=6), "aspl ~ gender") for seed in range(150))
    assert sum(table["p"][0] < 0.05 for table in tests) < 13


def test_one_book_an_author_gives_least_squares_and_welchs_error():
    measures = made_up(each=1, slope=0.003)
    table = ask(measures, "aspl ~ Year", "aspl ~ gender")
    line = stats.linregress(measures["year"].astype(float), measures["aspl"])
    assert table["estimate"][0] == pytest.approx(line.slope, abs=1e-6)
    sides = (measures["aspl"][measures["gender"].str.lower() == one] for one in "mf")
    welch = stats.ttest_ind(*sides, equal_var=False)
    statistic = stats.t.isf(table["p_unadjusted"][1] / 2, table["df"][1])
    assert statistic == pytest.approx(abs(welch.statistic), rel=1e-4)
    assert table["p"].min() == pytest.approx(2 * table["p_unadjusted"].min())
    assert "where gender is m and not F" in on_term(table.iloc[1].to_dict())


@pytest.mark.parametrize(("slope", "by_richness", "share"), [(0, 10, 0), (0.01, 0, 1)])
def test_what_remains_at_equal_richness(slope, by_richness, share):
    table = ask(made_up(authors=40, slope=slope, by_richness=by_richness), "aspl ~ year")
    assert table["p"][0] < 0.001
    assert table["remains"][0] == pytest.approx(share, abs=0.15)


def test_a_measure_of_the_whole_book_allows_for_its_length():
    measures = made_up(authors=30)
    measures["length"] = np.exp(measures["sttr"] * 30)
    measures["heaps_delta"] = np.log(measures["length"]) + measures["aspl"]
    assert ask(measures, "heaps_delta ~ year")["estimate"][0] == pytest.approx(0, abs=0.002)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("aspl ~ yaer", "Did you mean `year`"),
        ("aspl ~ open('made', 'w')", "only log"),
        ("aspl ~ {open('made', 'w')}", "only log"),
        ("aspl ~ log(open('made', 'w'))", "only log"),
        ("aspl ~ year +", "no formula"),
        ("aspl by year", "no formula"),
        ("aspl ~ year | gender", "no formula"),
        ("aspl + sttr ~ year", "more than one measure"),
        ("aspl ~ aspl", "both sides"),
        ("aspl ~ (year + gender) ** 999999", "power"),
    ],
)
def test_a_faulty_question_is_refused(text, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=cause):
        ask(made_up(), text)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "change", "cause"),
    [
        ("aspl ~ gender + sex", {"sex": lambda t: t["gender"].str.lower()}, "are confounded"),
        ("aspl ~ year", {"author": ["A", "B"] * 18}, "too few authors"),
        ("aspl ~ language", {}, "the same `language`"),
        ("aspl ~ year", {"year": ["c. 1850", *["1851"] * 35]}, "that of b0 is 'c. 1850'"),
        ("aspl ~ year", {"year": ["1850s", "1860s"] * 18}, "that of b0 is '1850s'"),
        ("aspl ~ year", {"year": ""}, "no book has a value of `year`"),
        ("aspl ~ log(gender)", {}, "needs numbers"),
        ("gender ~ year", {}, "does not hold numbers"),
        ("aspl ~ genre", {"genre": ["verse"] * 3 + ["prose"] * 33}, "rests on one author"),
    ],
)
def test_a_question_that_these_books_cannot_answer_says_why(text, change, cause):
    (row,) = ask(made_up().assign(**change), text).to_dict("records")
    assert cause in row["note"]
    assert np.isnan(row["p"])
    assert cause[1:] in on_term(row)


def test_empty_cells_and_translations_are_left_out():
    measures = made_up()
    measures.loc[0, "year"], measures.loc[1:4, "translator"] = "", "T"
    by_year, by_translator = ask(measures, "aspl ~ year", "aspl ~ translator").to_dict("records")
    assert (by_year["books"], by_year["left_out"], by_translator["books"]) == (31, "b0", 36)


def test_the_parts_of_a_book_are_one_unit():
    measures = made_up(each=1).assign(author="", effect=lambda table: table["aspl"])
    halves = pd.concat(measures.assign(book=measures["book"] + part) for part in ("@1-5", "@6-"))
    for answer in (
        lambda t: ask(t, "aspl ~ year"),
        lambda t: findings_table(list(headlines_of(t)), t),
    ):
        whole, split = (answer(table).iloc[0] for table in (measures, halves))
        assert split[["low", "high", "authors"]].tolist() == pytest.approx(
            whole[["low", "high", "authors"]].tolist()
        )


def test_a_term_in_an_interaction_says_where_it_holds():
    gender, year, both = map(on_term, ask(made_up(), "aspl ~ gender * year").to_dict("records"))
    assert "only where year is 0" in gender
    assert "only where gender is F" in year
    assert "only where" not in both


def test_numbers_as_people_write_them():
    measures = made_up().assign(sales=lambda table: [f"{n:,}" for n in table["length"]])
    table = ask(measures, "aspl ~ log(sales)", "aspl ~ log(length)")
    assert table["estimate"][0] == table["estimate"][1]


def test_a_column_with_a_measures_name_is_never_passed_over():
    with pytest.raises(InputError, match="`length_sheet` for yours"):
        ask(made_up().assign(length_sheet="short"), "aspl ~ length")
