"""Times the triad census and closeness against igraph's, and betweenness, on one core.

Times are the processor's, so other work on the machine matters little.
"""

import time
from collections.abc import Callable
from typing import Any

import igraph
import numpy as np
from scipy.stats import spearmanr

from books import book_parser, tokens_of
from wordpaths.paths.node_sums import node_sums
from wordpaths.targets.structure.census import census
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.links import TRIADS, Links
from wordpaths.targets.structure.nodes import SAMPLED_SOURCES, node_betweenness

REPEATS = 10
TOP = 100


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
    values, ours = timed(lambda: (nodes - 1) / node_sums(nodes, edges), REPEATS)
    expected, theirs = timed(igraph.Graph(nodes, edges.tolist()).closeness)
    report("closeness", ours, theirs, np.allclose(values, expected, rtol=1e-12))


def time_betweenness(text: Cooccurrences) -> None:
    nodes, edges = len(text.vocabulary), text.edges.pairs
    exact, slow = timed(lambda: node_betweenness(nodes, edges, nodes))
    sampled, fast = timed(lambda: node_betweenness(nodes, edges, min(nodes, SAMPLED_SOURCES)))
    print(f"  betweenness {slow:9.1f} s exact, {slow / fast:.1f} times as long as sampled")
    order = np.argsort(-exact)[: np.count_nonzero(exact)]
    for name, chosen in ((f"top {TOP}", order[:TOP]), ("all above 0", order)):
        errors = np.abs(sampled[chosen] / exact[chosen] - 1)
        ranks = spearmanr(sampled[chosen], exact[chosen]).statistic
        print(
            f"    {name}: sampled is off by a median of {np.median(errors):.0%} and at most "
            f"{errors.max():.0%}; rank correlation {ranks:.3f}"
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
