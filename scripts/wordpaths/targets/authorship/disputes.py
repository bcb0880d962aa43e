"""The answers for books whose author is not known."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from wordpaths.targets.authorship.intervals import share_table
from wordpaths.targets.authorship.model import Model, leads
from wordpaths.targets.authorship.texts import EXCERPT_LENGTHS, Text
from wordpaths.targets.authorship.trials import WHOLE

NONE_OF_THESE = "none of these"
WINDOW, STEP = 2000, 1000  # a tested length, so that the windows' error rate is known
MIN_ALIKE = 20
COLUMNS = {
    "answers": [
        *("book", "predicted", "candidate", "second", "margin", "remoteness", "methods_agreeing"),
        *("windows", "windows_won", "language", "tested_length"),
        *("similar_trials", "similar_correct", "similar_books", "similar_low", "similar_high"),
        *("similar_least_margin", "similar_greatest_margin", "outsiders", "outsiders_as_clear"),
    ],
    "rankings": ["book", "method", "rank", "candidate", "distance", "lead", "remoteness"],
    "rolling": ["book", "start", "end", "candidate", "lead"],
}


def dispute_tables(
    known: Sequence[Text], disputed: Sequence[Text], trials: pd.DataFrame
) -> dict[str, pd.DataFrame]:
    if not disputed:
        return {name: pd.DataFrame(columns=columns) for name, columns in COLUMNS.items()}
    model = Model(known)
    rankings = [ranking(text, model) for text in disputed]
    windows = [rolling(text, model) for text in disputed]
    answers = [
        answer(text, ranked, rolled, trials)
        for text, ranked, rolled in zip(disputed, rankings, windows, strict=True)
    ]
    return {
        "answers": pd.DataFrame(answers, columns=COLUMNS["answers"]),
        "rankings": pd.concat(rankings)[COLUMNS["rankings"]],
        "rolling": pd.concat(windows)[COLUMNS["rolling"]],
    }


def ranking(text: Text, model: Model) -> pd.DataFrame:
    (relative,) = model.limits.relative_distances([text.whole])
    candidates = pd.DataFrame({"candidate": model.authors, "remoteness": relative})
    return pd.concat(
        candidates.assign(book=text.book, method=method, distance=found[0], lead=leads(found)[0])
        .sort_values("distance", kind="stable")
        .assign(rank=np.arange(len(candidates)) + 1)
        for method, found in model.distances([text.whole]).items()
    )


def rolling(text: Text, model: Model) -> pd.DataFrame:
    """Each candidate's lead by `combined`, in windows along the text."""
    windows = text.excerpts(WINDOW, STEP) or [text.whole]
    places = pd.DataFrame([(one.start, one.end) for one in windows], columns=["start", "end"])
    table = places.merge(pd.DataFrame({"candidate": model.authors}), how="cross")
    return table.assign(book=text.book, lead=leads(model.distances(windows)["combined"]).ravel())


def answer(
    text: Text, ranked: pd.DataFrame, rolled: pd.DataFrame, trials: pd.DataFrame
) -> dict[str, object]:
    first, second = ranked[ranked["method"] == "combined"].head(2).to_dict("records")
    its_ranks = ranked[
        (ranked["candidate"] == first["candidate"]) & (ranked["method"] != "combined")
    ]
    its_windows = rolled[rolled["candidate"] == first["candidate"]]
    outsiders = trials[(trials["held_out"] == "author") & (trials["length"] == WHOLE)]
    return {
        "book": text.book,
        "predicted": NONE_OF_THESE if first["remoteness"] > 1 else first["candidate"],
        "candidate": first["candidate"],
        "second": second["candidate"],
        "margin": first["lead"],
        "remoteness": first["remoteness"],
        "methods_agreeing": (its_ranks["lead"] > 0).sum(),
        "windows": len(its_windows),
        "windows_won": (its_windows["lead"] > 0).sum(),
        "language": text.vocabulary.language,
        "outsiders": len(outsiders),
        "outsiders_as_clear": (outsiders["margin"] >= first["lead"]).sum(),
    } | track_record(trials, len(text.sequence), first["lead"])


def track_record(trials: pd.DataFrame, tokens: int, margin: float) -> dict[str, object]:
    """How that quarter of the held-out excerpts fared whose margins are nearest to this one.

    Counting all with at least this margin would lend a near tie the record of the easy cases.
    """
    scored = trials[(trials["held_out"] == "book") & (trials["method"] == "combined")]
    tested = set(scored["length"])
    length = max((n for n in EXCERPT_LENGTHS if n <= tokens and str(n) in tested), default=0)
    if not length:
        return {}
    scored = scored[scored["length"] == str(length)]
    gaps = (scored["margin"] - margin).abs()
    alike = scored.loc[gaps.nsmallest(max(MIN_ALIKE, len(scored) // 4)).index]
    (row,) = share_table(alike, ["length"], "correct", "accuracy").to_dict("records")
    return {
        "tested_length": length,
        "similar_trials": row["trials"],
        "similar_correct": row["correct"],
        "similar_books": row["books"],
        "similar_least_margin": alike["margin"].min(),
        "similar_greatest_margin": alike["margin"].max(),
        "similar_low": row["low"],
        "similar_high": row["high"],
    }
