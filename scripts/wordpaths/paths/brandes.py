"""Brandes' algorithm from 16 sources at once, one in each lane of a vector.

A search with bit masks lists the steps of all shortest paths, nearest first. One pass along that
list counts the paths, and one pass back shares them out.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from wordpaths.network.walk import Indices
from wordpaths.paths.compiling import kernel, part
from wordpaths.paths.vectors import WORDS, empty_rows

LANES = 16
ONE = np.uint64(1)

type Masks = NDArray[np.uint16]  # a bit for each lane
type Values = NDArray[np.float64]


class Steps(NamedTuple):
    """In these lanes, the farther node is a neighbour of the nearer and one level beyond it."""

    nearer: Indices
    farther: Indices
    lanes: Masks


@intrinsic
def add_lanes(_: Any, rows: Any, target: Any, source: Any, lanes: Any) -> Any:
    """`rows[target] += rows[source]` in these lanes. numba would not vectorise it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.DoubleType(), LANES)
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        first = builder.bitcast(data, vector.as_pointer())
        to, of = (builder.gep(first, [index]) for index in arguments[1:3])
        chosen = builder.bitcast(arguments[3], ir.VectorType(ir.IntType(1), LANES))
        added = builder.select(chosen, builder.load(of, align=64), vector(None))
        builder.store(builder.fadd(builder.load(to, align=64), added), to, align=64)

    return types.void(rows, types.uint64, types.uint64, types.uint16), generate


@part
def list_links(
    starts: Indices,
    neighbours: Indices,
    nodes: Indices,
    own: Masks,
    theirs: Masks,
    links: Steps,
    count: np.uint64,
) -> np.uint64:
    """Appends the links of these nodes whose two masks share a lane, without a branch."""
    ends, other_ends, lanes = links
    for node in nodes:
        mask = own[node]
        for index in range(np.uint64(starts[node]), np.uint64(starts[node + ONE])):
            shared = mask & theirs[neighbours[index]]
            ends[count], other_ends[count], lanes[count] = node, neighbours[index], shared
            count += np.uint64(shared != 0)
    return count


@part
def list_steps(starts: Indices, neighbours: Indices, sources: Indices, steps: Steps) -> np.uint64:
    """Returns their number. Each level is found from the side that has fewer links."""
    nodes = len(starts) - 1
    unseen = np.full(nodes, (1 << len(sources)) - 1, np.uint16)
    newest = np.zeros(nodes, np.uint16)
    for lane, source in enumerate(sources):
        newest[source] = 1 << lane
    frontier, pending = np.empty(nodes + 1, np.uint32), np.arange(nodes, dtype=np.uint32)
    frontier[: len(sources)] = sources
    size, count, links_left = np.uint64(len(sources)), np.uint64(0), np.int64(len(neighbours))
    backwards = Steps(steps.farther, steps.nearer, steps.lanes)
    while size:
        links_out, first = np.int64(0), count
        for node in frontier[:size]:
            degree = np.int64(starts[node + ONE] - starts[node])
            unseen[node] &= ~newest[node]
            links_out += degree
            links_left -= degree * (unseen[node] == 0)
        if links_out < links_left:
            count = list_links(starts, neighbours, frontier[:size], newest, unseen, steps, count)
        else:
            kept = np.uint64(0)
            for node in pending:
                pending[kept] = node
                kept += np.uint64(unseen[node] != 0)
            pending = pending[:kept]
            count = list_links(starts, neighbours, pending, unseen, newest, backwards, count)
        for node in frontier[:size]:
            newest[node] = 0
        size = np.uint64(0)
        for step in range(first, count):
            frontier[size] = node = steps.farther[step]
            size += np.uint64(newest[node] == 0)
            newest[node] |= steps.lanes[step]
    return count


@part
def empty_values(nodes: int) -> Values:
    return empty_rows(nodes * LANES // WORDS).view(np.float64).reshape(nodes, LANES)


@kernel("(uint32[::1], uint32[::1], uint32[::1])")
def dependencies(starts: Indices, neighbours: Indices, sources: Indices) -> Values:
    """Each node's share of the shortest paths from these sources to all nodes that they reach.

    A node's neighbours begin at its entry of `starts`. No source is given twice.
    """
    nodes, room = len(starts) - 1, LANES * len(neighbours) // 2 + 1
    steps = Steps(np.empty(room, np.uint32), np.empty(room, np.uint32), np.empty(room, np.uint16))
    paths, shares, totals = empty_values(nodes), empty_values(nodes), np.zeros(nodes)
    all_paths, all_shares = paths.reshape(-1), shares.reshape(-1)
    for first in range(0, len(sources), LANES):
        batch = sources[first : first + LANES]
        count = np.int64(list_steps(starts, neighbours, batch, steps))
        all_paths[:] = 0
        for lane, source in enumerate(batch):
            paths[source, lane] = 1
        for step in range(count):
            add_lanes(paths, steps.farther[step], steps.nearer[step], steps.lanes[step])
        # A share is (1 + dependency) / paths, which is 1 / paths plus the shares one step on.
        for index in range(nodes * LANES):
            all_shares[index] = 1 / max(all_paths[index], 1.0)
        for step in range(count - 1, -1, -1):
            add_lanes(shares, steps.nearer[step], steps.farther[step], steps.lanes[step])
        for lane, source in enumerate(batch):
            paths[source, lane] = 0
        for node in range(nodes):
            total = 0.0
            for lane in range(LANES):
                total += max(paths[node, lane] * shares[node, lane] - 1, 0.0)
            totals[node] += total
    return totals
