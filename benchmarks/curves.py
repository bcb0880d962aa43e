"""Times a whole curve on one core, against graph-tool, igraph and NetworKit.

The engine's time covers all from the tokens to the written rows. The libraries' covers only
their distance call, on a few networks of each size, times the number of networks of that size.
"""

import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import graph_tool
import igraph
import numpy as np
from graph_tool.topology import shortest_distance

from books import book_parser, seconds, tokens_of
from wordpaths.io.tables import write_table
from wordpaths.network.graphs import graph_of
from wordpaths.network.walk import Indices, Walk
from wordpaths.paths.curves import offset_table
from wordpaths.paths.growth import grow
from wordpaths.paths.measuring import load_engine, measure_offsets
from wordpaths.paths.protocol import book_sizes, schedule

STRIDE = 100
NETWORKS_PER_SIZE = 3
# Larger networks are timed from a sample of their sources.
ALL_PAIRS_NODES = 10_000
SAMPLED_SOURCES = 200

Sources = list[int] | None


def time_graph_tool(nodes: int, edges: Indices, sources: Sources) -> float:
    graph = graph_of(nodes, edges)
    if sources is None:
        return seconds(shortest_distance, graph)
    return sum(seconds(shortest_distance, graph, source) for source in sources)


def time_igraph(nodes: int, edges: Indices, sources: Sources) -> float:
    graph = igraph.Graph(nodes, edges.tolist())
    return seconds(graph.closeness, sources) if sources else seconds(graph.average_path_length)


def time_networkit(nodes: int, edges: Indices, sources: Sources) -> float:
    import networkit  # only Linux has it

    networkit.setNumberOfThreads(1)
    graph = networkit.Graph(nodes)
    for one, other in edges.tolist():
        graph.addEdge(one, other)
    distance = networkit.distance
    return seconds((distance.SPSP(graph, sources) if sources else distance.APSP(graph)).run)


LIBRARIES = {"graph-tool": time_graph_tool, "igraph": time_igraph, "NetworKit": time_networkit}


def estimate(walk: Walk, timer: Callable[[int, Indices, Sources], float]) -> float:
    random = np.random.default_rng(0)
    planned = schedule(range(0, len(walk.nodes), STRIDE), book_sizes(len(walk.vocabulary)), STRIDE)
    total = 0.0
    for size, count in Counter(size for _, sizes in planned for size in sizes).items():
        for offset in random.integers(len(walk.nodes), size=NETWORKS_PER_SIZE):
            sampled = size > ALL_PAIRS_NODES
            sources = random.choice(size, SAMPLED_SOURCES).tolist() if sampled else None
            taken = timer(size, grow(walk, offset, [size]).edges, sources)
            total += taken * (size / SAMPLED_SOURCES if sampled else 1) * count / NETWORKS_PER_SIZE
    return total


def time_engine(tokens: Sequence[str], threads: int, one_in: int) -> float:
    """A longer stride keeps the proportions of the sizes."""

    def curve(file: Any) -> None:
        rows = measure_offsets(Walk.from_tokens(tokens), STRIDE * one_in, threads=threads)
        write_table(offset_table([rows]), file.name)

    with tempfile.NamedTemporaryFile(suffix=".tsv.gz") as file:
        return seconds(curve, file) * one_in


def main() -> None:
    parser = book_parser(__doc__)
    parser.add_argument("--one-in", type=int, default=1, help="sample the engine's offsets")
    parser.add_argument("--libraries", nargs="*", choices=LIBRARIES, default=list(LIBRARIES))
    parser.add_argument("--threads", type=int, help="also time the engine on this many")
    arguments = parser.parse_args()
    tokens = tokens_of(arguments)
    walk = Walk.from_tokens(tokens)
    graph_tool.openmp_set_num_threads(1)
    load_engine("bitset")

    size = f"{len(tokens):,} tokens, {len(walk.vocabulary):,} nodes"
    print(f"{arguments.book.name}, {arguments.mode}: {size}")
    ours = time_engine(tokens, 1, arguments.one_in)
    print(f"  bitset      {ours:12,.2f} s")
    if arguments.threads:
        gain = ours / time_engine(tokens, arguments.threads, arguments.one_in)
        print(f"  on {arguments.threads} threads {gain:10.2f} times as fast")
    for name in arguments.libraries:
        theirs = estimate(walk, LIBRARIES[name])
        print(f"  {name:11} {theirs:12,.0f} s, {theirs / ours:,.0f} times as long")


if __name__ == "__main__":
    main()
