"""Times the engine on networks of growing size, beside what the caches allow.

A pass is the least that one level of a search can cost: loading the 64-byte row of every edge's
two ends, from an array of the network's size, and nothing else. A plain bit-parallel search
needs one pass for each level of each batch of 512 sources.
"""

import numba
import numpy as np

from books import book_parser, seconds, tokens_of
from wordpaths.network.walk import Indices, Walk
from wordpaths.paths.arrangement import add_edges, arrange, empty_adjacency
from wordpaths.paths.bitset import distance_sums
from wordpaths.paths.growth import grow
from wordpaths.paths.vectors import BITS, empty_rows, fill, load, repeat, sum_words

SIZES = (1000, 3000, 10_000, 30_000, 70_000, 100_000, 150_000)
NETWORKS_PER_SIZE = 5
PASSES = 200


@numba.njit
def neighbours_in_order(node_count: int, edges: Indices) -> Indices:
    graph = empty_adjacency(node_count, edges)
    add_edges(graph, edges)
    return arrange(graph, node_count).neighbours


@numba.njit
def load_rows(node_count: int, neighbours: Indices) -> int:
    rows, total = empty_rows(node_count), repeat(0)
    fill(rows, repeat(1))
    for _ in range(PASSES):
        for index in range(len(neighbours) // 4):  # four at a time, so that none waits for a sum
            a, b = neighbours[4 * index], neighbours[4 * index + 1]
            c, d = neighbours[4 * index + 2], neighbours[4 * index + 3]
            total = total + ((load(rows, a) & load(rows, b)) & (load(rows, c) & load(rows, d)))
    return sum_words(total)


def main() -> None:
    walk = Walk.from_tokens(tokens_of(book_parser(__doc__).parse_args()))
    vocabulary = len(walk.vocabulary)
    load_rows(2, neighbours_in_order(2, walk.edges[:1]))
    print("  nodes      edges        ms  ps/edge/source  ns/row loaded  GB/s  passes/batch")
    for size in sorted({min(size, vocabulary) for size in SIZES}):
        offsets = np.linspace(0, len(walk.nodes), NETWORKS_PER_SIZE, endpoint=False).astype(int)
        networks = [grow(walk, offset, [size]) for offset in offsets]
        taken = np.median([seconds(distance_sums, *network) for network in networks])
        edges = np.median([len(network.edges) for network in networks])
        neighbours = neighbours_in_order(size, networks[0].edges)
        a_row = seconds(load_rows, size, neighbours) / PASSES / len(neighbours)
        passes = taken / (size / BITS) / (2 * edges * a_row)
        print(
            f"{size:7,} {edges:10,.0f} {1e3 * taken:9.2f} {1e12 * taken / edges / size:15.1f}"
            f" {1e9 * a_row:14.2f} {64e-9 / a_row:5.0f} {passes:13.1f}"
        )


if __name__ == "__main__":
    main()
