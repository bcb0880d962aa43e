from collections import Counter
from math import log, sqrt

import numpy as np
import pytest

from wordpaths.targets.structure.mesoscopic import mesoscopic_tables
from wordpaths.targets.structure.preparing import Prepared

PARAGRAPHS, WORDS = 400, 16


def book_of(paragraphs):
    tokens = [token for paragraph in paragraphs for token in [*paragraph, "the", "."]]
    return Prepared(tokens, list(range(0, len(tokens), WORDS + 2)), ["the"])


@pytest.fixture(scope="module")
def story():
    """Its vocabulary drifts."""
    random = np.random.default_rng(0)
    return [[f"w{at + n}" for n in random.integers(40, size=WORDS)] for at in range(PARAGRAPHS)]


def test_a_story_is_a_chain_and_its_shuffle_is_not(story):
    summary = mesoscopic_tables(book_of(story))["mesoscopic"].set_index("order")
    assert summary.loc["book", "near_share"] > 0.9
    assert summary.loc["shuffled", "near_share"] < 0.25
    assert summary.loc["shuffled", "mean_gap"] == pytest.approx(1 / 3, abs=0.06)


def test_passages_are_linked_to_the_three_most_alike(story):
    tables = mesoscopic_tables(book_of(story))
    passages, links = (tables[n].query("order == 'book'") for n in ("passages", "passage_links"))
    assert passages["paragraph"].tolist() == list(range(0, PARAGRAPHS, 5))
    counts = [Counter(np.ravel(story[start : start + 5])) for start in passages["paragraph"]]
    spread = Counter(word for count in counts for word in count)
    vectors = [
        {word: (1 + log(n)) * (1 + log(81 / (1 + spread[word]))) for word, n in count.items()}
        for count in counts
    ]

    def cosine(one, other):
        def dot(a, b):
            return sum(value * vectors[b].get(word, 0) for word, value in vectors[a].items())

        return dot(one, other) / sqrt(dot(one, one) * dot(other, other))

    expected = {
        (min(one, other), max(one, other)): cosine(one, other)
        for one in range(80)
        for other in sorted(set(range(80)) - {one}, key=lambda other: -cosine(one, other))[:3]
    }
    assert links.set_index(["earlier", "later"])["similarity"].to_dict() == pytest.approx(expected)


def test_passages_with_nothing_in_common_are_drawn_unlinked():
    tables = mesoscopic_tables(book_of([[f"w{at}"] * WORDS for at in range(30)]))
    assert tables["passage_links"].empty
    assert np.isfinite(tables["passages"][["x", "y"]]).all(axis=None)


@pytest.mark.parametrize("paragraphs", [[["a"] * WORDS] * 3, [["the"] * WORDS] * 30])
def test_too_little_text_has_no_network(paragraphs):
    assert mesoscopic_tables(book_of(paragraphs))["mesoscopic"]["passages"].tolist() == [0, 0]
