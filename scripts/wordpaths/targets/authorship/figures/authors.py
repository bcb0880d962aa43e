"""How authors and their books look, alike in all figures."""

from itertools import cycle

import pandas as pd

from wordpaths.plotting.style import COLOURS, MARKERS, one_line

AUTHOR_COLOURS = COLOURS[:-1]  # black is for disputed books
DISPUTED = {"color": "black", "marker": "*", "markersize": 8, "markeredgewidth": 0}
ONE_BOOK = {"color": "0.5", "marker": "o", "markersize": 4, "markerfacecolor": "white"}


def author_styles(books: pd.DataFrame) -> dict[str, dict]:
    """For the authors of several books."""
    names = sorted(set(books.loc[books["kind"] == "scored", "author"]))
    markers = MARKERS[:7]  # coprime with the colours, for 42 different pairs
    return {
        name: {"color": colour, "marker": marker, "markersize": 4.5, "markeredgewidth": 0}
        for name, colour, marker in zip(names, cycle(AUTHOR_COLOURS), cycle(markers))
    }


def book_styles(books: pd.DataFrame) -> list[dict]:
    styles = author_styles(books) | {"": DISPUTED}
    return [styles.get(author, ONE_BOOK) for author in books["author"]]


def book_names(books: pd.DataFrame) -> list[str]:
    return [
        f"{one_line(title, 44)} ({one_line(author or 'disputed', 22)})"
        for title, author in zip(books["title"], books["author"], strict=True)
    ]
