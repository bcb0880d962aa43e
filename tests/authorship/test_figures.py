from itertools import combinations

import numpy as np
import pandas as pd

from wordpaths.plotting.style import journal_style
from wordpaths.targets.authorship.figures.likeness import map_figure
from wordpaths.targets.authorship.figures.testing import METHOD_COLOURS, accuracy_figure


def test_lengths_rise_along_the_axis_whichever_book_had_them_first():
    rows = [(method, n) for method in METHOD_COLOURS for n in ("whole", "2000", "1000", "10000")]
    table = pd.DataFrame(rows, columns=["method", "length"])
    table = table.assign(accuracy=0.9, low=0.8, high=1, trials=9, books=2, language="en")
    labels = accuracy_figure(table).axes[0].get_xticklabels()
    assert [label.get_text().split()[0] for label in labels] == [
        "1,000",
        "2,000",
        "10,000",
        "whole",
    ]


def test_no_title_on_the_map_covers_another():
    x, y = np.random.default_rng(0).normal(size=(2, 20))
    titles = [f"The Adventures of Number {number}" for number in range(20)]
    books = pd.DataFrame({"x": x, "y": y, "title": titles, "author": ["A", "B"] * 10})
    with journal_style(titles):
        figure = map_figure(books.assign(kind="scored", x_share=0.3, y_share=0.2))
        boxes = [text.get_window_extent() for text in figure.axes[0].texts]
    assert len(boxes) == 20
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
