from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import beta

from authorship.made_up import distances_of, known_books, model_of, texts_of, tokens_by
from wordpaths.targets.authorship import methods
from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.features import Features
from wordpaths.targets.authorship.intervals import interval
from wordpaths.targets.authorship.methods import Wan
from wordpaths.targets.authorship.profiles import LEAST_VARIANCE, SHRINKAGE
from wordpaths.targets.authorship.texts import Training, numbered
from wordpaths.text.languages.function_words import function_words
from wordpaths.text.languages.rules import RULES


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


def test_features_are_the_counts_of_equal_samples():
    books = known_books(2, 1, 2600)
    features, tokens = Features(texts := texts_of(books), 2600), books[0][2]
    found = np.hstack(features.counts(texts[0].whole))[0] * 2600 / 3000
    sample = tokens[:866]
    runs = (f" {token} "[n : n + 3] for token in sample for n in range(len(token)))
    counts = {
        "word": Counter(sample),
        "pair": Counter(map(" ".join, pairwise(sample))),
        "letters": Counter(runs),
    }
    names = zip(features.kinds, features.names, strict=True)
    assert found == pytest.approx([counts[kind][name] for kind, name in names])


def test_a_name_that_fills_one_book_is_no_feature(monkeypatch):
    monkeypatch.setattr("wordpaths.targets.authorship.features.OF_EACH_KIND", 20)
    books = known_books(3, 1)
    books[0][2].extend(["david"] * 2000)
    assert not any("dav" in name for name in Features(texts_of(books), 1000).names)


def test_similarity_is_a_mahalanobis_cosine_that_knows_no_held_out_book():
    text, *known = texts_of(known_books(3, 2))
    model = model_of(known, text)
    samples = [model.profiles.features.samples(one.whole)[1] for one in (text, *known)]
    covariance = np.cov(np.concatenate(samples[1:]).T, ddof=0)
    covariance += np.diag(SHRINKAGE * covariance.diagonal() + LEAST_VARIANCE)
    own, *books = (one.mean(axis=0) for one in samples)
    authors = np.array([books[0], np.mean(books[1:3], axis=0), np.mean(books[3:], axis=0)])
    values, axes = np.linalg.eigh(covariance)
    whitened = (np.array([own, *authors]) - authors.mean(axis=0)) @ axes / np.sqrt(values)
    expected = cdist(whitened[:1], whitened[1:], "cosine")
    assert distances_of(model, [text.whole])["network"] == pytest.approx(expected)


def test_a_books_length_is_not_seen():
    tokens = tokens_by(0, 2000, seed=9)
    *known, once, thrice = texts_of(
        [*known_books(), ("once", "", tokens), ("thrice", "", tokens * 3)]
    )
    short, long = distances_of(model_of(known), [once.whole, thrice.whole])["combined"]
    assert short == pytest.approx(long, abs=1e-3)


@pytest.mark.parametrize("authors", [2, 3])
def test_every_method_finds_the_author(authors):
    texts = texts_of(known_books(authors, 3))
    model = model_of([text for text in texts if not text.book.endswith("0")])
    for distances in distances_of(model, [text.whole for text in texts[::3]]).values():
        assert distances.argmin(axis=1).tolist() == list(range(authors))


def test_every_language_with_rules_has_function_words():
    assert [code for code in RULES if not function_words(code)] == []


@pytest.mark.parametrize(
    ("language", "grammar", "content"),
    [
        ("en", "the of himself whilst ought don't", "man home good old world said thought mr"),
        ("zh", "的 把 虽然 我们 矣", "人 说 看 大 好 日 年 时候"),
    ],
)
def test_content_words_are_no_nodes_of_wan(language, grammar, content):
    texts = numbered([("a", "A", f"{content} {content} {grammar}".split())], language, Reach())
    nodes = Wan(Training(texts)).nodes.tokens
    assert {texts[0].vocabulary.tokens[node] for node in nodes} == set(grammar.split())


def test_function_words_are_found_in_traditional_script():
    (text,) = numbered([("a", "A", ["這", "们", "們", "因為", "蘋果", ","])], "zh", Reach())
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
