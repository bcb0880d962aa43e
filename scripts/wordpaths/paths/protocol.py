"""Which networks of a book are measured."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile

FULL_STRIDE_NODES = 10_000


def shared_sizes(largest: int) -> list[int]:
    """The sizes that all books use, up to `largest`: 2 to 9, then ten a decade.

    >>> shared_sizes(20)
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 20]
    """
    sizes = (step if step < 10 else round(10 ** (step / 10)) for step in count(2))
    return list(takewhile(lambda size: size <= largest, sizes))


def book_sizes(vocabulary: int) -> list[int]:
    return [*shared_sizes(vocabulary - 1), vocabulary]


def stride_at(size: int, stride: int) -> int:
    """`stride` up to 10,000 nodes, ten times that up to 100,000, and so on."""
    limit = FULL_STRIDE_NODES
    while size > limit:
        limit, stride = limit * 10, stride * 10
    return stride


def schedule(
    offsets: Iterable[int], sizes: Iterable[int], stride: int
) -> Iterator[tuple[int, list[int]]]:
    """Each of these multiples of `stride`, with those of the sizes that are measured from it."""
    strides = {size: stride_at(size, stride) for size in sizes}
    for offset in offsets:
        if measured := [size for size, step in strides.items() if offset % step == 0]:
            yield offset, measured
