"""Measures the networks of a text with either engine."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordpaths.defaults import DEFAULTS
from wordpaths.logs import with_progress
from wordpaths.network.walk import Walk
from wordpaths.paths.growth import Growth, grow
from wordpaths.paths.protocol import book_sizes, schedule

OFFSETS_PER_TASK = 4
SAMPLED_SOURCES = 32


def load_engine(name: str) -> ModuleType:
    """Imported on demand: one needs graph-tool, and the other compiles."""
    if name == "bitset":
        from wordpaths.paths import bitset

        return bitset
    if name == "graph-tool":
        from wordpaths.paths import graph_tool_engine

        return graph_tool_engine
    raise ValueError(f"The engine is bitset or graph-tool, not {name!r}.")


def measure_offsets(
    walk: Walk,
    stride: int,
    engine: str = DEFAULTS["engine"],
    threads: int = 1,
    part: int = 0,
    parts: int = 1,
    sizes: Sequence[int] = (),
) -> NDArray[np.int64]:
    """Rows of offset, nodes, edges and distance sum. The parts, in order, make the whole.

    `sizes` rise, and are by default the protocol's.
    """
    sizes = sizes or book_sizes(len(walk.vocabulary))
    offsets = range(0, len(walk.nodes), stride)
    share = offsets[len(offsets) * part // parts : len(offsets) * (part + 1) // parts]
    return measure_plan(walk, list(schedule(share, sizes, stride)), engine, threads)


def measure_plan(
    walk: Walk, plan: Sequence[tuple[int, list[int]]], engine: str, threads: int
) -> NDArray[np.int64]:
    """The rows of these offsets, each with its rising sizes."""
    distance_sums = load_engine(engine).distance_sums

    def measure(task: Sequence[tuple[int, list[int]]]) -> NDArray[np.int64]:
        rows: list[Any] = []
        for offset, own in task:
            growth = grow(walk, offset, own)
            rows.append([[offset] * len(own), own, growth.edge_counts, distance_sums(*growth)])
        return np.concatenate(rows, axis=1, dtype=np.int64).T

    tasks = list(batched(plan, OFFSETS_PER_TASK, strict=False))
    with ThreadPoolExecutor(threads) as pool:
        measured = with_progress(pool.map(measure, tasks), len(tasks))
        return np.concatenate([np.empty((0, 4), np.int64), *measured])


def measure_book(walk: Walk, engine: str = DEFAULTS["engine"]) -> dict[str, Any]:
    """The whole-book network, with the sums from some of its tokens for graph-tool to check."""
    module, nodes, edges = load_engine(engine), len(walk.vocabulary), walk.book_edges
    random = np.random.default_rng(len(walk.nodes))
    # Drawn from the text, sources are mostly hubs; drawn from the vocabulary, mostly rare.
    frequent = random.choice(walk.nodes, SAMPLED_SOURCES // 4)
    rare = random.choice(nodes, min(nodes, SAMPLED_SOURCES), replace=False)
    sources = np.union1d(frequent, rare).astype(np.uint32)
    sums = module.source_sums(nodes, edges, sources).tolist()
    return {
        "tokens": len(walk.nodes),
        "nodes": nodes,
        "edges": len(edges),
        "distance_sum": int(module.distance_sums(*Growth.single(nodes, edges))[0]),
        "source_sums": {walk.vocabulary[one]: sums[i] for i, one in enumerate(sources)},
    }
