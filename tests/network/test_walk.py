from itertools import pairwise

import graph_tool
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from running import read_table
from wordpaths.io.tables import write_table
from wordpaths.network.graphs import book_graph
from wordpaths.network.walk import Walk
from wordpaths.text.marks import sequence_of


@given(st.lists(st.sampled_from("abcdef"), min_size=2).filter(lambda t: len(set(t)) > 1))
def test_the_book_has_each_pair_of_neighbours_once_and_does_not_close(tokens):
    edges = [
        frozenset(pair) for pair in pd.DataFrame(Walk.from_tokens(tokens).edge_columns()).to_numpy()
    ]
    assert len(edges) == len(set(edges))
    assert set(edges) == {frozenset(pair) for pair in pairwise(tokens) if pair[0] != pair[1]}


def test_words_on_either_side_of_a_mark_are_neighbours():
    tokens = ["rain", ",", "雨", "¶", "3", "😀"]
    assert sequence_of(tokens, "words") == ["rain", "雨", "3"]
    assert sequence_of(tokens, "tokens") == tokens


def test_stored_networks_keep_their_tokens(tmp_path):
    tokens = ["nan", "null", "007", '"', "𠮷", "1,000", "-"]
    Walk.from_tokens(tokens).save(tmp_path / "walk.npz")
    walk = Walk.load(tmp_path / "walk.npz")
    book_graph(walk).save(str(tmp_path / "book.gt"))
    write_table(pd.DataFrame(walk.edge_columns()), tmp_path / "edges.tsv")
    graph = graph_tool.load_graph(str(tmp_path / "book.gt"))
    assert list(graph.vp.token) == tokens
    assert (graph.is_directed(), graph.num_edges()) == (False, 6)
    assert list(map(tuple, read_table(tmp_path / "edges.tsv").to_numpy())) == list(pairwise(tokens))


def test_one_token_is_no_network():
    with pytest.raises(ValueError, match="two different"):
        Walk.from_tokens(["a", "a"])
