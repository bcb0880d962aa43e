"""The network of a text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import pandas as pd

from wordpaths.network.walk import Walk
from wordpaths.text.marks import sequence_of


@dataclass(frozen=True, repr=False)
class Network:
    """A text's word-adjacency network, with the order in which the text builds it.

    Examples
    --------
    >>> network = build_network(["rain", ",", "more", "rain"])
    >>> network.nodes, len(network.edges)
    (['rain', ',', 'more'], 3)
    """

    walk: Walk

    @property
    def nodes(self) -> list[str]:
        """The tokens, in order of first use."""
        return self.walk.vocabulary

    @property
    def edges(self) -> pd.DataFrame:
        """The columns `source` and `target`, which networkx and igraph read as they are."""
        return pd.DataFrame(self.walk.edge_columns())

    def to_graph_tool(self) -> Any:
        """An undirected graph with the vertex property `token`. It needs graph-tool."""
        from wordpaths.network.graphs import book_graph

        return book_graph(self.walk)

    def __repr__(self) -> str:
        return f"<Network of {len(self.nodes):,} nodes and {len(self.walk.book_edges):,} edges>"


def build_network(tokens: Iterable[str], mode: Literal["tokens", "words"] = "tokens") -> Network:
    """Links each token to the next.

    Parameters
    ----------
    tokens
        From `tokenize`, `read_book` or a tokeniser of your own.
    mode
        `words` drops the marks first.

    Returns
    -------
    Network
        Undirected, without weights or loops.

    Examples
    --------
    >>> build_network(["rain", ",", "more", "rain", "."], "words")
    <Network of 2 nodes and 1 edges>
    """
    if isinstance(tokens, str):
        raise TypeError("build_network takes tokens, not a string: call tokenize on it first.")
    return Network(Walk.from_tokens(sequence_of(list(tokens), mode)))
