"""The answers for books whose author is not known."""

from collections.abc import Sequence
from statistics import median_low

import numpy as np
import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.targets.authorship.calibration import probabilities, verdicts
from wordpaths.targets.authorship.features import KINDS, Features
from wordpaths.targets.authorship.imposters import SCORES, scores
from wordpaths.targets.authorship.model import Model, leads
from wordpaths.targets.authorship.texts import Excerpt, Text
from wordpaths.targets.authorship.trials import joined

WINDOW, STEP = 2000, 1000  # a tested length, so that the windows' error rate is known
REASONS = 10  # of each kind, for a candidate and against
COLUMNS = {
    "answers": [
        *("book", "predicted", "probability", "verdict", "second", "margin", "methods_agreeing"),
        *("windows", "windows_won", "language", "tested_length"),
    ],
    "verification": ["book", "author", "probability", "verdict", *SCORES, "tested_length"],
    "reasons": ["book", "author", "kind", "feature", "weight", "in_text", "in_author", "in_others"],
    "rankings": ["book", "method", "rank", "candidate", "distance", "lead"],
    "rolling": ["book", "start", "end", "candidate", "lead"],
}


def tested_length(text: Text, known: Sequence[Text]) -> int:
    """Its own to one digit, unless most known books are shorter."""
    length = min(len(text.sequence), median_low(len(one.sequence) for one in known))
    return length - length % 10 ** (len(str(length)) - 1)


def dispute_tables(
    known: Sequence[Text], disputed: Sequence[Text], features: Features, verified: pd.DataFrame
) -> dict[str, pd.DataFrame]:
    found: dict[str, list[pd.DataFrame]] = {name: [] for name in COLUMNS}
    model = Model(known, features)
    for text in disputed:
        own = {"rankings": ranking(text, model), "rolling": rolling(text, model)}
        own["verification"] = verification(text, model, tested_length(text, known), verified)
        own["answers"] = answer(text, **own)
        best = {own["answers"]["predicted"].item(), own["answers"]["second"].item()}
        own["reasons"] = pd.concat(reasons(text, model, author) for author in sorted(best))
        for name, table in own.items():
            found[name].append(table.assign(book=text.book))
    return {name: joined(found[name], columns) for name, columns in COLUMNS.items()}


def ranking(text: Text, model: Model) -> pd.DataFrame:
    candidates = pd.DataFrame({"candidate": model.authors})
    distances = model.distances([text.whole], model.profiles.deviations([text.whole]))
    return pd.concat(
        candidates.assign(method=method, distance=found[0], lead=leads(found)[0])
        .sort_values("distance", kind="stable")
        .assign(rank=np.arange(len(candidates)) + 1)
        for method, found in distances.items()
    )


def rolling(text: Text, model: Model) -> pd.DataFrame:
    """Each candidate's lead by `combined`, in windows along the text."""
    windows = text.excerpts(WINDOW, STEP) or [text.whole]
    places = pd.DataFrame([(one.start, one.end) for one in windows], columns=["start", "end"])
    table = places.merge(pd.DataFrame({"candidate": model.authors}), how="cross")
    return table.assign(
        lead=leads(model.profiles.distances(model.profiles.deviations(windows))).ravel()
    )


def verification(text: Text, model: Model, length: int, verified: pd.DataFrame) -> pd.DataFrame:
    """Scores grow with a text's length, so it is scored in excerpts as long as the trials."""
    spare = len(text.sequence) - length
    starts = np.linspace(0, spare, -(-len(text.sequence) // length)).astype(int).tolist()
    excerpts = [Excerpt(text, start, start + length) for start in starts]
    found = scores(model.profiles, model.profiles.deviations(excerpts)).mean(axis=0)
    chances = probabilities(rows_of(verified, length=str(length)), found)
    table = pd.DataFrame(found, columns=SCORES).assign(author=model.authors, probability=chances)
    table = table.assign(verdict=verdicts(chances), tested_length=length)
    return table.sort_values("similarity", ascending=False, kind="stable")


def reasons(text: Text, model: Model, author: str) -> pd.DataFrame:
    """The features that add most to the similarity, and take most from it. Rates are per 1,000."""
    features, training = model.profiles.features, model.training
    (deviations,) = model.profiles.deviations([text.whole])
    rates = training.sum_by_author(map(features.rates, training.texts))
    rates /= np.bincount(training.labels)[:, None]
    index = model.authors.index(author)
    table = pd.DataFrame(
        {
            "author": author,
            "kind": features.kinds,
            "feature": features.names,
            "weight": deviations * model.profiles.weights[:, index],
            "in_text": features.rates(text),
            "in_author": rates[index],
            "in_others": np.delete(rates, index, axis=0).mean(axis=0),
        }
    )
    table = table.iloc[np.argsort(-table["weight"].round(9), kind="stable")]
    by_kind = table[table["kind"].isin(KINDS[:2])].groupby("kind")
    return pd.concat([by_kind.head(REASONS), by_kind.tail(REASONS)]).drop_duplicates()


def answer(
    text: Text, rankings: pd.DataFrame, rolling: pd.DataFrame, verification: pd.DataFrame
) -> pd.DataFrame:
    first, second = rows_of(rankings, method="combined").head(2).to_dict("records")
    its_ranks, its_windows = (
        rows_of(table, candidate=first["candidate"]) for table in (rankings, rolling)
    )
    return rows_of(verification, author=first["candidate"]).assign(
        predicted=first["candidate"],
        second=second["candidate"],
        margin=first["lead"],
        methods_agreeing=(its_ranks["lead"][its_ranks["method"] != "combined"] > 0).sum(),
        windows=len(its_windows),
        windows_won=(its_windows["lead"] > 0).sum(),
        language=text.vocabulary.language,
    )
