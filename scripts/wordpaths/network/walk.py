"""A text as a closed walk over the edges of its network."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.uint32]


@dataclass(frozen=True)
class Walk:
    """Nodes and edges are numbered in the order in which the text first uses them.

    Step t leads from token t to token t + 1, and the last step back to the first token.
    A step from a token to itself is no edge, and has the number `len(edges)`.
    """

    vocabulary: list[str]
    nodes: Indices  # the node of each token
    steps: Indices  # the edge of each step
    edges: Indices  # the two nodes of each edge

    @classmethod
    def from_tokens(cls, tokens: Sequence[str]) -> Self:
        numbers = {token: number for number, token in enumerate(dict.fromkeys(tokens))}
        if len(numbers) < 2:
            raise ValueError("A network needs at least two different tokens.")
        nodes = np.fromiter(map(numbers.__getitem__, tokens), np.uint32, len(tokens))
        following = np.roll(nodes, -1)
        moves = np.flatnonzero(nodes != following)
        low, high = np.minimum(nodes, following)[moves], np.maximum(nodes, following)[moves]
        pairs = low.astype(np.int64) * len(numbers) + high
        distinct, first_move = np.unique(pairs, return_index=True)
        by_first_use = np.argsort(first_move)
        steps = np.full(len(nodes), len(distinct), np.uint32)
        steps[moves] = np.argsort(by_first_use)[np.searchsorted(distinct, pairs)]
        first_steps = moves[first_move[by_first_use]]
        edges = np.column_stack([nodes[first_steps], following[first_steps]])
        return cls(list(numbers), nodes, steps, edges)

    @property
    def book_edges(self) -> Indices:
        """The whole-book network's edges: all but one that only closes the cycle."""
        steps = self.steps[:-1]
        return self.edges[: int(steps[steps < len(self.edges)].max()) + 1]

    def edge_columns(self) -> dict[str, NDArray[np.object_]]:
        """The tokens of the whole-book network's edges, each as the text first has it."""
        source, target = np.array(self.vocabulary, object)[self.book_edges].T
        return {"source": source, "target": target}

    def save(self, path: Path | str) -> None:
        # One string, because an array of strings pads each to the longest.
        vocabulary = np.frombuffer("\n".join(self.vocabulary).encode(), np.uint8)
        np.savez(path, vocabulary=vocabulary, nodes=self.nodes, steps=self.steps, edges=self.edges)

    @classmethod
    def load(cls, path: Path | str) -> Self:
        with np.load(path) as stored:
            vocabulary = stored["vocabulary"].tobytes().decode().split("\n")
            return cls(vocabulary, stored["nodes"], stored["steps"], stored["edges"])


def hubs_first(node_count: int, pairs: Indices) -> Indices:
    """New numbers for the nodes, by falling degree. Of equals, the earlier comes first."""
    order = np.argsort(-np.bincount(pairs.ravel(), minlength=node_count), kind="stable")
    return np.argsort(order).astype(np.uint32)
