"""Attributes known books as if they were not: with the book held out, and with its author."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from wordpaths.logs import with_progress
from wordpaths.study.books import whole_of
from wordpaths.targets.authorship.intervals import share_table
from wordpaths.targets.authorship.methods import Wan
from wordpaths.targets.authorship.model import METHODS, Model
from wordpaths.targets.authorship.texts import EXCERPT_LENGTHS, Text

WHOLE = "whole"
WAN_VARIANTS = {True: "wan with marks", False: "wan without marks"}
CASE = ["language", "method", "length"]
COLUMNS = [
    *("book", "author", "method", "predicted", "language", "held_out", "length", "start"),
    *("correct", "margin", "remoteness"),
]


def folds(known: Sequence[Text]) -> list[tuple[str, list[Text]]]:
    """What is held out in turn. At least two authors must remain."""
    wholes = defaultdict(list)  # one part of a book would give the others away
    for text in known:
        wholes[whole_of(text.book)].append(text)
    books = Counter(parts[0].author for parts in wholes.values())
    scored = [("book", parts) for parts in wholes.values() if books[parts[0].author] > 1]
    absent = [("author", [text for text in known if text.author == name]) for name in sorted(books)]
    return scored + (absent if len(books) > 2 and scored else [])


def trials_table(known: Sequence[Text]) -> pd.DataFrame:
    """A row for each held-out book or excerpt, and method."""
    tables, all_folds = [], folds(known)
    for held_out, tested in with_progress(all_folds, len(all_folds)):
        model = Model([text for text in known if text not in tested])
        tables += [trials_of(text, model, held_out) for text in tested]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=COLUMNS)


def trials_of(text: Text, model: Model, held_out: str) -> pd.DataFrame:
    parts = [one for length in EXCERPT_LENGTHS for one in text.excerpts(length)]
    excerpts = [text.whole, *parts]
    distances = model.distances(excerpts)
    if held_out == "book":
        marks = model.wan.marks
        variants = {marks: distances["wan"]}
        variants[not marks] = Wan(model.training, not marks).distances(excerpts)
        distances |= {name: variants[marks] for marks, name in WAN_VARIANTS.items()}
    else:
        distances = {"combined": distances["combined"]}
    relative = model.limits.relative_distances(excerpts)
    tables = []
    for method, found in distances.items():
        table = model.winners(found).assign(method=method, remoteness=np.nan)
        if method == "combined":
            table["remoteness"] = relative[np.arange(len(found)), found.argmin(axis=1)]
        table["length"] = [WHOLE, *(str(one.end - one.start) for one in parts)]
        tables.append(table.assign(start=[one.start for one in excerpts]))
    table = pd.concat(tables).assign(book=text.book, author=text.author, held_out=held_out)
    table["correct"] = table["predicted"] == text.author
    return table.assign(language=text.vocabulary.language)[COLUMNS]


def score_tables(trials: pd.DataFrame) -> dict[str, pd.DataFrame]:
    scored = trials[trials["held_out"] == "book"].drop(columns="held_out")
    is_method = scored["method"].isin(METHODS)
    scored, variants = scored[is_method], scored[~is_method]
    is_whole = scored["length"] == WHOLE
    judged = trials.dropna(subset="remoteness")
    judged = judged.assign(rejected=judged["remoteness"] > 1)
    outsiders = judged[(judged["held_out"] == "author") & (judged["length"] == WHOLE)]
    confusion = scored.groupby([*CASE, "author", "predicted"]).size().reset_index(name="count")
    totals = confusion.groupby([*CASE, "author"])["count"].transform("sum")
    return {
        "leave_one_out": scored[is_whole].drop(columns=["length", "start"]),
        "excerpts": scored[~is_whole],
        "accuracy": share_table(scored, CASE, "correct", "accuracy"),
        "marks": share_table(variants, CASE, "correct", "accuracy"),
        "confusion": confusion.assign(share=confusion["count"] / totals),
        "outsiders": outsiders[
            ["book", "author", "predicted", "language", "margin", "remoteness", "rejected"]
        ],
        "rejections": share_table(judged, ["language", "held_out", "length"], "rejected", "share"),
    }
