from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import beta

from authorship.made_up import known_books, texts_of, tokens_by
from wordpaths.targets.authorship import methods, trials
from wordpaths.targets.authorship.intervals import interval
from wordpaths.targets.authorship.limits import AuthorLimits
from wordpaths.targets.authorship.methods import Classifier, Wan
from wordpaths.targets.authorship.model import Model
from wordpaths.targets.authorship.sample_networks import SampleNetworks
from wordpaths.targets.authorship.texts import Training, numbered


def test_delta_is_the_cosine_of_z_scores(monkeypatch):
    monkeypatch.setattr(methods, "DELTA_WORDS", 10)
    books = known_books(4, 1, 1500)
    counts = [Counter(t for t in tokens if t not in ".,") for _, _, tokens in books]
    pooled = sum(counts[:3], Counter())
    words = sorted(pooled, key=lambda word: (-pooled[word], word))[:10]
    table = np.array([[count[word] / count.total() for word in words] for count in counts])
    z = (table - table[:3].mean(axis=0)) / table[:3].std(axis=0, ddof=1)
    *known, text = texts_of(books)
    found = methods.Delta(Training(known)).distances([text.whole])
    assert found == pytest.approx(cdist(z[3:], z[:3], "cosine"))


@settings(max_examples=40)
@given(st.lists(st.integers(0, 5), min_size=12, max_size=40))
def test_measures_follow_their_definitions(sequence):
    networks = SampleNetworks.of(np.array(sequence, np.int32), 12)
    found = networks.measures(range(len(sequence) // 12), np.arange(6, dtype=np.int32), 6)
    for sample, measures in enumerate(found):
        arcs = {(a, b) for a, b in pairwise(sequence[12 * sample :][:12]) if a != b}
        near = [{m for m in range(6) if {(n, m), (m, n)} & arcs} for n in range(6)]
        for node, others in enumerate(near):
            pairs = [b in near[a] for a in others for b in others if a != b]
            expected = [
                sum(b == node for _, b in arcs),
                sum(a == node for a, _ in arcs),
                np.mean(pairs or 0),
                np.mean([len(near[other]) for other in others] or 0),
            ]
            assert measures[node] == pytest.approx(expected)


def test_the_classifier_cannot_see_a_books_length():
    tokens = tokens_by(0, 2000, seed=9)
    *known, once, thrice = texts_of(
        [*known_books(), ("once", "", tokens), ("thrice", "", tokens * 3)]
    )
    short, long = Classifier(Training(known)).distances([once.whole, thrice.whole])
    assert short == pytest.approx(long)


@pytest.mark.parametrize("authors", [2, 3])
def test_every_method_finds_the_author(authors):
    texts = texts_of(known_books(authors, 3))
    model = Model([text for text in texts if not text.book.endswith("0")])
    for distances in model.distances([text.whole for text in texts[::3]]).values():
        assert distances.argmin(axis=1).tolist() == list(range(authors))


def test_remoteness_in_closed_form():
    """With two words, a text is an angle, and its squared Hellinger distance 1 - cos."""
    per_thousand = {"a0": 100, "a1": 200, "b0": 700, "b1": 800, "x": 400}
    *known, text = texts_of(
        (book, book[0], ["the"] * count + ["of"] * (1000 - count))
        for book, count in per_thousand.items()
    )

    def distance(one, other):
        return 1 - np.cos(np.arcsin(np.sqrt(one / 1000)) - np.arcsin(np.sqrt(other / 1000)))

    own = np.array([distance(100, 200), distance(700, 800)])
    foreign = np.mean(
        [distance(*pair) for pair in [(100, 750), (200, 750), (700, 150), (800, 150)]]
    )
    limits = np.sqrt(own.mean() * foreign) * (2 * own / own.mean() + 1) / 3
    expected = np.array([distance(400, 150), distance(400, 750)]) / limits
    assert AuthorLimits(Training(known)).relative_distances([text.whole])[0] == pytest.approx(
        expected
    )


@pytest.mark.parametrize("held_out", ["book", "author"])
def test_nothing_of_a_test_book_reaches_its_model(monkeypatch, held_out):
    """Whatever the held-out books say, their model judges a probe the same, to the last bit."""
    probe = tokens_by(5, 2000)
    hidden = {"book": {"a0"}, "author": {"a0", "a1"}}[held_out]
    monkeypatch.setattr(methods, "DELTA_WORDS", 30)  # so that there is a choice of words to spoil

    def judgements(books):
        *known, probing = texts_of([*books, ("probe", "", probe)])
        found = []

        def judge_probe(text, model, kind):
            if (text.book, kind) == ("a0", held_out):
                excerpts = [probing.whole, *probing.excerpts(1000)]
                words = (model.wan.nodes, model.delta.words, model.classifier.nodes)
                found.extend([probing.vocabulary.tokens[t] for t in one.tokens] for one in words)
                found.extend(one.tolist() for one in model.distances(excerpts).values())
                found.append(model.limits.relative_distances(excerpts).tolist())
            return pd.DataFrame()

        monkeypatch.setattr(trials, "trials_of", judge_probe)
        trials.trials_table(known)
        return found

    def rewritten(names):
        other = ["aaa", "whereas", "!", "zqfz"] * 900 + tokens_by(4, 2000)
        return [(b, author, other if b in names else tokens) for b, author, tokens in known_books()]

    before = judgements(known_books())
    assert len(before) == 8
    assert judgements(rewritten(hidden)) == before
    assert judgements(rewritten({"b0"})) != before


@pytest.mark.parametrize(
    ("language", "grammar", "content"),
    [
        ("en", "the of himself whilst ought don't", "man home good old world said thought mr"),
        ("zh", "的 把 虽然 我们 矣", "人 说 看 大 好 日 年 时候"),
    ],
)
def test_content_words_are_no_nodes_of_wan(language, grammar, content):
    texts = numbered([("a", "A", f"{content} {content} {grammar}".split())], language)
    nodes = Wan(Training(texts)).nodes.tokens
    assert {texts[0].vocabulary.tokens[node] for node in nodes} == set(grammar.split())


def test_function_words_are_found_in_traditional_script():
    (text,) = numbered([("a", "A", ["這", "们", "們", "因為", "蘋果", ","])], "zh")
    words = text.vocabulary
    assert set(np.array(words.tokens)[words.is_function_word]) == {"這", "们", "們", "因為"}


@pytest.mark.parametrize(("hits", "books"), [(12, 12), (0, 5), (9, 14)])
def test_whole_books_have_clopper_and_pearsons_interval(hits, books):
    right, one = (np.arange(books) < hits).astype(float), np.ones(books)
    low, high = beta.ppf([0.025, 0.975], [hits, hits + 1], [books - hits + 1, books - hits])
    expected = np.nan_to_num(low, nan=0), np.nan_to_num(high, nan=1)
    assert interval(right, one) == pytest.approx(expected)
    # Books whose excerpts are all right or all wrong say no more than whole books.
    assert interval(50 * right, 50 * one) == pytest.approx(expected, abs=0.01)


def test_more_excerpts_of_the_same_books_do_not_narrow_the_interval():
    hits, excerpts = np.array([10.0, 9, 4, 10]), np.full(4, 10.0)
    assert interval(100 * hits, 100 * excerpts) == interval(hits, excerpts)
    assert np.isnan(interval(hits[:1], excerpts[:1])).all()


def test_intervals_cover_the_truth_when_books_differ():
    random, covered = np.random.default_rng(0), []
    for _ in range(200):
        excerpts = random.integers(5, 100, 8)
        hits = random.binomial(excerpts, random.beta(0.9, 0.1, 8))
        low, high = interval(hits.astype(float), excerpts.astype(float))
        covered.append(low <= 0.9 <= high)
    assert np.mean(covered) >= 0.95


def test_intervals_over_authors_cover_the_truth_when_three_authors_differ():
    random, covered = np.random.default_rng(0), []
    for _ in range(200):
        excerpts = random.integers(10, 400, 3)
        hits = random.binomial(excerpts, random.beta(1.2, 0.8, 3))
        low, high = interval(hits.astype(float), excerpts.astype(float))
        covered.append(low <= 0.6 <= high)
    assert np.mean(covered) >= 0.95
