"""The characters of a text."""

from collections import Counter

import numpy as np


def count_characters(text: str) -> Counter[str]:
    """`Counter(text)`, at several times its speed."""
    counts = np.bincount(np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32))
    return Counter({chr(code): int(counts[code]) for code in np.flatnonzero(counts)})
