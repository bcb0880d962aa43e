import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import entropy

from authorship.made_up import texts_of, tokens_by
from wordpaths.targets.authorship.chains import (
    Reach,
    author_chains,
    link_matrix,
    relative_entropies,
    shares,
    stationary,
)
from wordpaths.targets.authorship.methods import Wan
from wordpaths.targets.authorship.texts import Excerpt, Training, numbered

sparse_counts = st.sampled_from([0.0, 0.0, 0.3, 1.0, 40.0])


def matrix_of(tokens, words, discount, window):
    nodes = np.array([words.index(t) if t in words else -1 for t in tokens], np.int32)
    ends = np.array([token == ";" for token in tokens], bool)
    return link_matrix(nodes, ends, len(words), discount, window)


def test_the_worked_example():
    """The pattern of the "swarm in May" verse, with x for each content word."""
    verse = "a x in x x x a x of x ; a x in x x x a x x ; but a x in x x x x a x"
    expected = [[0, 2.4, 0.8, 0], [1.024, 0, 0, 0], [0, 0, 0, 0], [1, 0.64, 0, 0]]
    found = matrix_of(verse.split(), ["a", "in", "of", "but"], 0.8, 4)
    assert found == pytest.approx(np.array(expected))


@given(
    st.lists(st.sampled_from("abxx;"), max_size=30),
    st.sampled_from(["ab", "ab;"]),
    st.integers(1, 6),
)
def test_links_follow_the_definition(tokens, words, window):
    expected = np.zeros((len(words), len(words)))
    for i, source in enumerate(tokens):
        for j, target in enumerate(tokens):
            if 0 < j - i <= window and {source, target} <= set(words) and ";" not in tokens[i:j]:
                expected[words.index(source), words.index(target)] += 0.5 ** (j - i - 1)
    assert matrix_of(tokens, list(words), 0.5, window) == pytest.approx(expected)


def test_a_long_text_has_the_textbook_relative_entropy():
    text, author = np.array([[0.9, 0.1], [0.3, 0.7]]), np.array([[0.5, 0.5], [0.2, 0.8]])
    expected = 0.75 * entropy(text[0], author[0]) + 0.25 * entropy(text[1], author[1])
    chains = author_chains(1e9 * np.array([author, text]))
    assert relative_entropies(1e9 * text, np.log(chains)) == pytest.approx([expected, 0], abs=1e-7)


@settings(max_examples=50)
@given(arrays(float, (4, 4), elements=sparse_counts).filter(np.any))
def test_the_stationary_distribution_is_that_of_the_mended_chain(matrix):
    mended = matrix + matrix.sum(axis=0) / matrix.sum()
    mended /= mended.sum(axis=1, keepdims=True)
    assert stationary(matrix) == pytest.approx(np.linalg.matrix_power(mended, 2**16)[0], abs=1e-8)


def test_a_word_that_leads_only_to_itself_takes_little_weight():
    assert stationary(np.array([[50, 50, 1], [50, 50, 0], [0, 0, 1.0]]))[2] < 0.02


def test_an_empty_row_adds_nothing():
    # Both nodes lead to the second once mended, so it has all the weight, and it has no links.
    half = np.log(np.full((1, 2, 2), 0.5))
    assert relative_entropies(np.array([[0, 3.0], [0, 0]]), half) == [0]
    # Here both rows become (1/2, 1/2), and only the first counts.
    author = np.log([[[0.2, 0.8], [0.01, 0.99]]])
    expected = entropy([0.5, 0.5], [0.2, 0.8]) / 2
    assert relative_entropies(np.array([[2.0, 2], [0, 0]]), author) == pytest.approx([expected])


@settings(max_examples=50)
@given(arrays(float, (3, 4, 4), elements=sparse_counts))
def test_whatever_is_missing_distances_are_finite_and_not_negative(matrices):
    chains = author_chains(matrices[1:])
    assert chains.min() > 0
    assert chains.sum(axis=2) == pytest.approx(1)
    distances = relative_entropies(matrices[0], np.log(chains))
    assert np.isfinite(distances).all()
    assert distances.min() > -1e-12


def test_a_transition_that_an_author_lacks_counts_against_them():
    authors = np.array([[[50, 0], [20, 20]], [[45, 5], [20, 20.0]]])
    lacking, having = relative_entropies(np.full((2, 2), 5.0), np.log(author_chains(authors)))
    assert lacking > having


@pytest.mark.parametrize("little", [100, 1000, 4000])
def test_an_author_with_little_text_is_not_favoured(little):
    """Two candidates write alike, so neither deserves more than half of the texts."""
    much, few, text = texts_of(
        (name, name, tokens_by(0, length, seed))
        for seed, (name, length) in enumerate([("A", 30_000), ("B", little), ("", 20_000)])
    )
    distances = Wan(Training([much, few])).distances(text.excerpts(1000))
    assert distances.argmin(axis=1).mean() < 0.5


def test_nor_does_little_text_attract_outsiders():
    """Each of the three writes as far from the outsiders as the others do, on average."""
    wins = []
    for first in range(0, 40, 4):
        lengths = {"A": 8000, "B": 8000, "C": 500, "": 1000}
        *known, text = texts_of(
            (name, name, tokens_by(first + index, length))
            for index, (name, length) in enumerate(lengths.items())
        )
        wins.append(Wan(Training(known)).distances([text.whole]).argmin() == 2)
    assert np.mean(wins) <= 1 / 3


@pytest.mark.parametrize(("language", "marks"), [("en", True), ("zh", False)])
def test_a_books_stored_links_are_those_of_its_tokens(language, marks):
    books = [(str(style), str(style), tokens_by(style, 500, 0, language)) for style in range(2)]
    texts = numbered([*books, ("longer", "", [*books[0][2], "zq"])], language, Reach(0.5, 3))
    wan = Wan(Training(texts[:2]))
    assert np.all(wan.matrix(texts[0].whole) % 0.25 == 0)
    assert texts[0].vocabulary.is_mark[wan.nodes.tokens].any() == marks
    assert wan.matrix(texts[0].whole) == pytest.approx(wan.matrix(Excerpt(texts[2], 0, 500)))


def test_shares_leave_an_empty_row_empty():
    assert shares(np.array([[1.0, 3], [0, 0]])).tolist() == [[0.25, 0.75], [0, 0]]
