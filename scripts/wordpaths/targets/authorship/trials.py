"""Judges known books as if they were not: with the book held out, and with its author."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from wordpaths.logs import with_progress
from wordpaths.study.books import whole_of
from wordpaths.targets.authorship.calibration import calibration_table, judged, verdict_shares
from wordpaths.targets.authorship.features import Features
from wordpaths.targets.authorship.imposters import SCORES, scores
from wordpaths.targets.authorship.intervals import share_table
from wordpaths.targets.authorship.model import Model
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Text, evenly_spaced

WHOLE = "whole"
EXCERPT_LENGTHS = (1000, 2000, 5000, 10_000)
EXCERPTS_PER_BOOK = 10  # of each length; a book's excerpts are alike, so more would tell little
CASE = ["language", "method", "length"]
ATTRIBUTED = ["book", "author", "method", "predicted", "language", "length", "start", "margin"]
VERIFIED = ["book", "author", "language", "held_out", "length", "start", "candidate", *SCORES]


def folds(known: Sequence[Text]) -> list[tuple[str, list[Text]]]:
    """What is held out in turn. At least two authors must remain."""
    wholes = defaultdict(list)  # one part of a book would give the others away
    for text in known:
        wholes[whole_of(text.book)].append(text)
    books = Counter(parts[0].author for parts in wholes.values())
    scored = [("book", parts) for parts in wholes.values() if books[parts[0].author] > 1]
    absent = [("author", [text for text in known if text.author == name]) for name in sorted(books)]
    # By author, so that what was counted in an excerpt is still at hand for its second trial.
    return sorted(
        scored + absent * (len(books) > 2 and bool(scored)), key=lambda one: one[1][0].author
    )


def trial_tables(
    known: Sequence[Text], features: Features, own_lengths: Iterable[int]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The attributions, and the verifications. `own_lengths` are those of the disputed texts."""
    attributed: list[pd.DataFrame] = []
    verified, all_folds = [], folds(known)
    lengths = sorted({*EXCERPT_LENGTHS, *own_lengths})
    for held_out, tested in with_progress(all_folds, len(all_folds)):
        model = Model([text for text in known if text not in tested], features)
        for text in tested:
            parts = (evenly_spaced(text.excerpts(n), EXCERPTS_PER_BOOK) for n in lengths)
            excerpts = [text.whole, *(one for some in parts for one in some)]
            facts = {"book": text.book, "author": text.author, "held_out": held_out}
            facts["language"] = text.vocabulary.language
            cases = pd.DataFrame(facts | places_of(excerpts))
            deviations = model.profiles.deviations(excerpts)
            verified.append(cases.assign(**verification(model, text.author, deviations)))
            if held_out == "book":
                attributed += attributions(model, cases, model.distances(excerpts, deviations))
    tables = joined(attributed, ATTRIBUTED), judged(joined(verified, VERIFIED))
    first, second = (one.sort_values("book", kind="stable", ignore_index=True) for one in tables)
    return first, second


def places_of(excerpts: list[Excerpt]) -> dict[str, list[Any]]:
    """The first is the whole text."""
    lengths = [WHOLE, *(str(one.end - one.start) for one in excerpts[1:])]
    return {"length": lengths, "start": [one.start for one in excerpts]}


def attributions(
    model: Model, cases: pd.DataFrame, distances: dict[str, Numbers]
) -> Iterator[pd.DataFrame]:
    return (cases.assign(method=name, **model.winners(one)) for name, one in distances.items())


def verification(model: Model, author: str, deviations: Numbers) -> dict[str, Numbers]:
    """Of the true author, or for an outsider of the nearest candidate, who is hardest to reject."""
    found = scores(model.profiles, deviations)
    chosen = found[:, :, 0].argmax(axis=1)
    if author in model.authors:
        chosen[:] = model.authors.index(author)
    own = found[np.arange(len(found)), chosen]
    return {"candidate": np.array(model.authors)[chosen], **dict(zip(SCORES, own.T, strict=True))}


def joined(tables: list[pd.DataFrame], columns: list[str]) -> pd.DataFrame:
    return pd.concat(tables or [pd.DataFrame()], ignore_index=True).reindex(columns=columns)


def score_tables(attributed: pd.DataFrame, verified: pd.DataFrame) -> dict[str, pd.DataFrame]:
    scored = attributed.assign(correct=attributed["predicted"] == attributed["author"])
    is_whole = scored["length"] == WHOLE
    confusion = scored.groupby([*CASE, "author", "predicted"]).size().reset_index(name="count")
    totals = confusion.groupby([*CASE, "author"])["count"].transform("sum")
    return {
        "leave_one_out": scored[is_whole].drop(columns=["length", "start"]),
        "excerpts": scored[~is_whole],
        "accuracy": share_table(scored, CASE, "correct", "accuracy"),
        "confusion": confusion.assign(share=confusion["count"] / totals),
        "verified": verified,
        "verdicts": verdict_shares(verified),
        "calibration": calibration_table(verified),
    }
