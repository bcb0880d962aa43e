from collections import Counter
from itertools import pairwise

import igraph
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from examples import zipf_text
from wordpaths.network.altering import (
    Text,
    move_marks,
    shuffle_words,
    spread_marks,
    with_mark_count,
)
from wordpaths.paths.curves import mean_curve, offset_table
from wordpaths.paths.measuring import measure_offsets
from wordpaths.targets.experiments.controls import kinds_of_mark
from wordpaths.targets.experiments.measuring import Plan, measure_variants, studied_text
from wordpaths.targets.experiments.variants import Variant, controls_table, variants_of

MARKS = {",", ".", "😀"}
seeds = st.integers(0, 999).map(np.random.default_rng)
texts = st.lists(st.sampled_from(["a", "b", "nan", "的", ",", ".", "😀"]), max_size=30).flatmap(
    lambda tokens: st.permutations([*tokens, "a", "b"])
)


def words(tokens):
    return [token for token in tokens if token not in MARKS]


def is_subsequence(part, whole):
    remaining = iter(whole)
    return all(token in remaining for token in part)


def punctuated(length):
    random = np.random.default_rng(0)
    marks = random.choice(["", ",", "."], length, p=[0.8, 0.15, 0.05]).tolist()
    return [token for pair in zip(zipf_text(length), marks, strict=True) for token in pair if token]


@given(texts, seeds)
def test_shuffling_keeps_the_words_and_the_marks_places(tokens, random):
    shuffled = shuffle_words(Text.from_tokens(tokens), random).strings()
    assert Counter(shuffled) == Counter(tokens)
    assert all(old == new for old, new in zip(tokens, shuffled, strict=True) if old in MARKS)


@given(texts, seeds)
def test_moving_keeps_the_marks_and_the_words_order(tokens, random):
    moved = move_marks(Text.from_tokens(tokens), random).strings()
    assert Counter(moved) == Counter(tokens)
    assert words(moved) == words(tokens)
    if 2 * len(words(tokens)) >= len(tokens):
        assert not any(set(pair) <= MARKS for pair in pairwise(moved))


def test_every_gap_is_as_likely_for_each_mark():
    text, random = Text.from_tokens(list("a,bcd.e")), np.random.default_rng(0)
    seen = Counter("".join(move_marks(text, random).strings()) for _ in range(2000))
    assert len(seen) == 5 * 4
    assert stats.chisquare(list(seen.values())).pvalue > 0.001


@given(texts, st.integers(0, 60), seeds)
def test_a_density_only_drops_or_only_adds_marks(tokens, count, random):
    text = with_mark_count(Text.from_tokens(tokens), count, random)
    altered = text.strings()
    assert words(altered) == words(tokens)
    assert len(altered) - len(words(altered)) == (count if MARKS & set(tokens) else 0)
    assert is_subsequence(*sorted((altered, tokens), key=len))
    # Each word's place in the book leads to that same word.
    places = np.array([place for place, token in enumerate(tokens) if token not in MARKS])
    assert [altered[offset] for offset in text.offsets_at(places)] == words(tokens)


def test_added_marks_have_the_books_mix_and_fill_empty_gaps_first():
    text = with_mark_count(Text.from_tokens(list("a,b,c.def")), 6, np.random.default_rng(0))
    assert "".join(text.strings()[::2]) == "abcdef"
    assert Counter(text.strings()[1::2]) == {",": 4, ".": 2}


def test_the_controls_remove_words_as_frequent_as_the_marks():
    counts = {",": 20, ".": 5, "the": 11, "of": 7, "to": 6, "null": 3, "x": 2, "y": 1, "z": 1}
    book = Text.from_tokens(list(Counter(counts).elements()))
    assert controls_table(book).to_numpy().tolist() == [
        ["without_matched", "", 25, 17, 2, "the to"],
        ["without_commonest", "", 25, 24, 3, "the of to"],
        ["without_twin", ".", 5, 6, 1, "to"],  # no word is as frequent as the comma
    ]
    kept = {variant: set(text.strings()) for variant, text in variants_of(book)}
    assert kept[Variant("without_commonest")] == counts.keys() - {"the", "of", "to"}
    assert kept[Variant("only_mark", ",")] == counts.keys() - {"."}
    assert kept[Variant("without_mark", ",")] == counts.keys() - {","}


def test_all_emoji_are_one_kind_of_mark():
    assert kinds_of_mark(Text.from_tokens(list("a😀b,,👍"))) == {",": [3], "emoji": [1, 4]}


@settings(max_examples=25)
@given(texts)
def test_every_altered_text_has_a_network_and_can_be_made_again(tokens):
    first, again = (dict(variants_of(Text.from_tokens(tokens))) for _ in range(2))
    for variant, text in first.items():
        assert len(set(text.strings())) >= 2
        assert text.strings() == again[variant].strings()


@pytest.fixture(scope="module")
def measured():
    book = Text.from_tokens(punctuated(300))
    return book, measure_variants(book, Plan(np.array([0, 170, 340]), 10**6, "bitset"))


def test_every_altered_text_agrees_with_igraph(measured):
    book, table = measured
    size = table["nodes"].max()
    last = table[table["nodes"] == size].set_index(list(Variant._fields))["aspl"]
    variants = dict(variants_of(book))
    assert set(last.index) == variants.keys()
    for variant, text in variants.items():
        lengths, tokens = [], text.strings()
        for place in (0, 170, 340):
            passage, rest = [], iter((tokens * 2)[sum(text.places < place) :])
            while len(set(passage)) < size:
                passage.append(next(rest))
            lengths.append(igraph.Graph.TupleList(pairwise(passage)).average_path_length())
        assert last[tuple(variant)] == pytest.approx(np.mean(lengths))


def test_seeds_differ_and_the_book_has_the_main_workflows_curve(measured):
    book, table = measured
    ours = table[table["variant"] == "book"]
    theirs = mean_curve(offset_table([measure_offsets(book.walk(), 170)]))
    assert ours["aspl"].tolist() == theirs["aspl"].tolist()[: len(ours)]
    assert table.query("variant == 'shuffled' and nodes == 50")["aspl"].nunique() == 5


def test_only_a_book_that_is_not_named_is_cut():
    tokens = ["a", "b"] * 60_000
    for is_named, length, largest in ((False, 100_000, 5012), (True, 120_000, 120_000)):
        plan = Plan.for_book(studied_text(tokens, is_named), 2000, is_named, "bitset")
        assert plan.places.tolist() == list(range(0, length, 2000))
        assert plan.largest == largest
    assert len(Plan.for_book(Text.from_tokens(tokens[:400]), 2000, False, "bitset").places) == 40


def test_even_marks_keep_their_order():
    text = Text.from_tokens(["a", ",", "!", "b", "c", "d", "e", ".", "f"])
    assert "".join(spread_marks(text).strings()) == "ab,cd!ef."
    assert spread_marks(text.words()).strings() == list("abcdef")
