import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples import zipf_text
from wordpaths.network.walk import Walk
from wordpaths.paths.curves import mean_curve
from wordpaths.paths.measuring import measure_book, measure_offsets
from wordpaths.paths.protocol import book_sizes, schedule


def grown_by_networkx(tokens, offset, size):
    graph = nx.Graph()
    cycle = tokens[offset:] + tokens
    for index, token in enumerate(cycle[1:]):
        if token != cycle[index]:
            graph.add_edge(cycle[index], token)
        if len(graph) == size:
            return [offset, size, graph.number_of_edges(), 2 * nx.wiener_index(graph)]
    raise AssertionError


@given(
    st.lists(st.integers(0, 14), min_size=2).filter(lambda t: len(set(t)) > 1), st.integers(1, 7)
)
def test_every_row_equals_networkx(tokens, stride):
    expected = [
        grown_by_networkx(tokens, offset, size)
        for offset in range(0, len(tokens), stride)
        for size in book_sizes(len(set(tokens)))
    ]
    assert measure_offsets(Walk.from_tokens(tokens), stride).tolist() == expected


def test_a_new_node_after_many_steps_and_past_the_end():
    tokens = ["c"] + ["a", "b", "b"] * 1000
    rows = measure_offsets(Walk.from_tokens(tokens), 1000).tolist()
    assert rows == [grown_by_networkx(tokens, o, n) for o in (0, 1000, 2000, 3000) for n in (2, 3)]


def test_sizes_and_offsets_are_the_protocols():
    assert book_sizes(100)[8:] == [10, 13, 16, 20, 25, 32, 40, 50, 63, 79, 100]
    assert book_sizes(2) == [2]
    planned = schedule([0, 100, 1000, 10_000], book_sizes(130_000), 100)
    largest = {offset: sizes[-1] for offset, sizes in planned}
    assert largest == {0: 130_000, 100: 10_000, 1000: 100_000, 10_000: 130_000}


@pytest.mark.parametrize(("threads", "parts"), [(3, 1), (1, 7), (2, 100)])
def test_splitting_changes_nothing(threads, parts):
    walk = Walk.from_tokens(zipf_text(6000))
    split = [measure_offsets(walk, 100, "bitset", threads, part, parts) for part in range(parts)]
    assert np.array_equal(np.concatenate(split), measure_offsets(walk, 100))


def test_the_whole_book_is_read_once_and_not_as_a_cycle():
    book = measure_book(Walk.from_tokens(list("abcd")))
    assert (book["edges"], book["distance_sum"]) == (3, 20)
    assert book["source_sums"] == {"a": 6, "b": 4, "c": 4, "d": 6}


def test_the_curve_is_the_mean_over_offsets():
    offsets = pd.DataFrame({"nodes": [2, 4, 2, 4], "distance_sum": [2, 20, 2, 16]})
    assert mean_curve(offsets).to_numpy() == pytest.approx(
        np.array([[2, 1, 0, 2], [4, 1.5, 1 / 6, 2]])
    )
