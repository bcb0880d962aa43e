"""Which figures of authorship each language has, with their captions."""

from functools import partial

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import Planned
from wordpaths.targets.authorship.disputes import WINDOW
from wordpaths.targets.authorship.figures.likeness import distances_figure, map_figure, tree_figure
from wordpaths.targets.authorship.figures.rolling import rolling_figure
from wordpaths.targets.authorship.figures.testing import (
    accuracy_figure,
    calibration_figure,
    confusion_figure,
)
from wordpaths.targets.authorship.trials import EXCERPT_LENGTHS, WHOLE
from wordpaths.text.languages.codes import language_name


def planned_figures(tables: Tables, language: str) -> dict[str, Planned]:
    accuracy, confusion, distances, tree, points, answers = (
        rows_of(tables[name], language=language)
        for name in ("accuracy", "confusion", "distances", "tree", "map", "answers")
    )
    books = points.merge(tables["books"].drop(columns="language"), on="book").sort_values("place")
    name, figures = language_name(language), {}
    for book, title in answers.merge(books[["book", "title"]])[["book", "title"]].to_numpy():
        figures[f"rolling-{book}"] = Planned(
            partial(rolling_figure, books, rows_of(tables["rolling"], book=book)),
            f"The candidates' leads along {title}.",
        )
    if len(calibration := rows_of(tables["calibration"], language=language)):
        figures[f"calibration-{language}"] = Planned(
            partial(calibration_figure, calibration),
            f"How often the author was the true one, against the probability, in held-out {name} "
            "books and excerpts. Larger points rest on more books. On the diagonal, they agree.",
        )
    if len(accuracy):
        usual_lengths = [WHOLE, *map(str, EXCERPT_LENGTHS)]
        figures[f"accuracy-{language}"] = Planned(
            partial(accuracy_figure, accuracy[accuracy["length"].isin(usual_lengths)]),
            f"Accuracy on held-out {name} books and their excerpts.",
        )
    captions = {
        WHOLE: f"Who the held-out {name} books were given to.",
        str(WINDOW): f"Who the {name} excerpts were given to.",
    }
    for length, counts in confusion[confusion["length"].isin(captions)].groupby("length"):
        figures[f"confusion-{language}-{length}"] = Planned(
            partial(confusion_figure, counts, str(length)), captions[str(length)]
        )
    return figures | {
        f"distances-{language}": Planned(
            partial(distances_figure, books, distances), f"Cosine Delta between the {name} books."
        ),
        f"tree-{language}": Planned(
            partial(tree_figure, books, tree), f"The {name} books, clustered by cosine Delta."
        ),
        f"map-{language}": Planned(
            partial(map_figure, books), f"The {name} books in two dimensions, by classical scaling."
        ),
    }
