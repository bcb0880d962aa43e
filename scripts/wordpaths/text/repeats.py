"""How much text repeats, within a book and between two books, from hashes of its phrases."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

# Sound books repeat about 0.01 at most. Different books overlap as little, and two recensions of
# one novel by half.
REPEATED_WARNING = 0.05
OVERLAP_WARNING = 0.2
SKETCH_SIZE = 1024
PASSAGE_WORDS = 12  # so long a run does not come twice by chance
PHRASE_BYTES = 24  # in UTF-8: eight Chinese characters, or five or six English words
_MIN_SAMPLES = 8
_CHUNK = 1 << 20


def overlap(a: list[int], b: list[int]) -> float:
    """The share of the shorter book's phrases that the other has too, from their fingerprints."""
    # A full sketch says nothing of the hashes above its largest.
    limit = min((max(sketch) for sketch in (a, b) if len(sketch) >= SKETCH_SIZE), default=None)
    if limit is None:
        return len(set(a) & set(b)) / max(1, min(len(a), len(b)))
    first, second = ({value for value in sketch if value <= limit} for sketch in (a, b))
    return len(first & second) / max(_MIN_SAMPLES, min(len(first), len(second)))


def repeated_share(words: list[str]) -> float:
    """The share of the words that lie in a passage which the book has had before."""
    if len(words) <= PASSAGE_WORDS:
        return 0.0
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    sequence = np.fromiter(map(numbers.__getitem__, words), np.uint32, len(words))
    hashes = _window_hashes(sequence, PASSAGE_WORDS)
    is_repeat = np.ones(len(hashes), dtype=bool)
    is_repeat[np.unique(hashes, return_index=True)[1]] = False
    covered = np.zeros(len(words), dtype=bool)
    for offset in range(PASSAGE_WORDS):
        covered[offset : offset + len(hashes)] |= is_repeat
    return float(covered.mean())


def fingerprint(letters: str) -> list[int]:
    """The smallest hashes of the phrases of a book's words, written without spaces."""
    data = np.frombuffer(letters.encode().ljust(PHRASE_BYTES), np.uint8)
    smallest = np.empty(0, np.uint64)
    for start in range(0, len(data) - PHRASE_BYTES + 1, _CHUNK):
        chunk = data[start : start + _CHUNK + PHRASE_BYTES - 1]
        hashes = _window_hashes(chunk, PHRASE_BYTES)
        # Phrases start where characters do. 48 bits survive JSON and floats.
        hashes = hashes[chunk[: len(hashes)] & 0xC0 != 0x80] >> np.uint64(16)
        hashes = np.sort(np.concatenate([smallest, hashes]))
        smallest = hashes[np.concatenate([[True], hashes[1:] != hashes[:-1]])][:SKETCH_SIZE]
    return [int(value) for value in smallest]


def _window_hashes(values: NDArray[np.uint8 | np.uint32], size: int) -> NDArray[np.uint64]:
    hashes = np.zeros(len(values) - size + 1, np.uint64)
    for offset in range(size):
        hashes += values[offset : offset + len(hashes)]
        hashes *= np.uint64(0x9E3779B97F4A7C15)
    hashes ^= hashes >> np.uint64(32)
    hashes *= np.uint64(0xD6E8FEB86659FD93)
    return hashes


def overlapping(fingerprints: Mapping[str, list[int]]) -> dict[str, list[str]]:
    """For each book, the others with much of its text. Only those with a hash in common can."""
    holders = defaultdict(list)
    for book, fingerprint in fingerprints.items():
        for value in set(fingerprint):
            holders[value].append(book)
    twins = defaultdict(list)
    for one, other in sorted({pair for some in holders.values() for pair in combinations(some, 2)}):
        if overlap(fingerprints[one], fingerprints[other]) >= OVERLAP_WARNING:
            twins[one].append(other)
            twins[other].append(one)
    return twins
