"""Times the triad census and closeness against igraph, and betweenness against graph-tool.

Times are the processor's, so other work on the machine matters little.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import graph_tool
import igraph
import numpy as np
from graph_tool.centrality import betweenness

from books import book_parser, tokens_of
from wordpaths.network.graphs import graph_of
from wordpaths.paths.node_distances import node_distances
from wordpaths.targets.structure.census import census
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.links import TRIADS, Links
from wordpaths.targets.structure.topology import Topology

REPEATS = 10
SOURCES = 200  # from which graph-tool is timed


def timed(function: Callable[[], Any], repeats: int = 1) -> tuple[Any, float]:
    started = time.process_time()
    results = [function() for _ in range(repeats)]
    return results[0], (time.process_time() - started) / repeats


def report(name: str, ours: float, theirs: float, same: bool) -> None:
    ratio = f"igraph {theirs:.2f} s, {theirs / ours:,.0f} times as long"
    print(f"  {name:12}{1000 * ours:9.1f} ms; {ratio}; {'same' if same else 'DIFFERENT'} values")


def time_census(text: Cooccurrences) -> None:
    """Ours includes sorting the arcs into links, which a shuffled network does not need."""
    nodes, arcs = len(text.vocabulary), text.arcs.pairs
    counts, ours = timed(lambda: census(Links.from_arcs(nodes, arcs)), REPEATS)
    expected, theirs = timed(igraph.Graph(nodes, arcs.tolist(), directed=True).triad_census)
    report("census", ours, theirs, counts.tolist() == [expected[name] for name in TRIADS])


def time_closeness(text: Cooccurrences) -> None:
    nodes, edges = len(text.vocabulary), text.edges.pairs
    values, ours = timed(lambda: (nodes - 1) / node_distances(nodes, edges).sums, REPEATS)
    expected, theirs = timed(igraph.Graph(nodes, edges.tolist()).closeness)
    report("closeness", ours, theirs, np.allclose(values, expected, rtol=1e-12))


def time_betweenness(text: Cooccurrences) -> None:
    nodes, edges = len(text.vocabulary), text.edges.pairs
    ours = timed(Topology(nodes, edges).betweenness)[1]
    graph, sources = graph_of(nodes, edges), np.random.default_rng(0).permutation(nodes)[:SOURCES]
    with graph_tool.openmp_context(nthreads=1):
        # The difference leaves out what a call costs whatever its sources.
        many, one = (timed(partial(betweenness, graph, s))[1] for s in (sources, sources[:1]))
    theirs = (many - one) / (len(sources) - 1) * nodes
    print(
        f"  betweenness {ours:9.2f} s; graph-tool {theirs:.0f} s, {theirs / ours:.0f} times as long"
    )


PARTS = {"census": time_census, "closeness": time_closeness, "betweenness": time_betweenness}


def main() -> None:
    parser = book_parser(__doc__)
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    text = Cooccurrences.from_tokens(tokens_of(arguments), 1)
    size = f"{len(text.vocabulary):,} nodes, {len(text.arcs.pairs):,} arcs"
    print(f"{arguments.book.name}, {arguments.mode}: {size}")
    for name in arguments.parts:
        PARTS[name](text)


if __name__ == "__main__":
    main()
