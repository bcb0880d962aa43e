import pandas as pd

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
