"""The answers, and how far to trust them, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.style import Planned
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section
from wordpaths.targets.authorship.disputes import NONE_OF_THESE, WINDOW
from wordpaths.targets.authorship.figures.plan import planned_figures
from wordpaths.targets.authorship.roles import (
    DISPUTED,
    can_be_studied,
    candidates_of,
    languages_of,
    shortcoming,
)
from wordpaths.targets.authorship.trials import WAN_VARIANTS, WHOLE
from wordpaths.text.languages.codes import language_name

SHORTEST_PASSAGE = 5  # windows; neighbours share half their text, so shorter runs come by chance
MAX_NAMED = 5
TABLES = {
    "answers": "The answer for each disputed book. `remoteness` is its distance over the limit "
    "for none of these.",
    "accuracy": "Held-out books and excerpts attributed correctly, with 95% intervals.",
    "rejections": "How often the answer is none of these, with a book or its author held out.",
    "leave_one_out": "Each known book, attributed from the others.",
}


def authorship_section(tables: Tables) -> Section:
    books = tables["books"]
    paragraphs: list[str] = []
    figures: dict[str, Planned] = {}
    titles = dict(zip(books["book"], books["title"], strict=True))
    for language, used in languages_of(books).items():
        if can_be_studied(used):
            ours = {
                name: table[table["language"] == language] if "language" in table else table
                for name, table in tables.items()
            }
            paragraphs += language_paragraphs(language_name(language), used, ours, titles)
            figures |= planned_figures(tables, language)
        paragraphs.append(shortcoming(language, used))
    for note, noted in books[books["note"] != ""].groupby("note"):
        if (noted["kind"] != DISPUTED).all():
            paragraphs.append(f"Not used: {listed(list(noted['title']))}. {note}")
    whole = rows_of(tables["accuracy"], method="combined", length=WHOLE)
    headlines = [verdict(answer, titles) for answer in tables["answers"].to_dict("records")]
    headlines += [
        f"{language_name(str(row.language))}: {row.correct} of {row.trials} held-out books go to "
        "their own author."
        for row in whole.itertuples()
    ]
    return Section(
        title="Authorship",
        headlines=headlines,
        paragraphs=paragraphs,
        tables=[grid(tables[name], caption, f"{name}.tsv") for name, caption in TABLES.items()],
        figures=figures,
        users_texts=books[["title", "author"]].to_numpy().flat,
    )


def language_paragraphs(
    language: str, used: pd.DataFrame, tables: Tables, titles: Mapping[str, str]
) -> Iterator[str]:
    rolling = tables["rolling"]
    for answer in tables["answers"].merge(used[["book", "note"]]).to_dict("records"):
        windows = rolling[rolling["book"] == answer["book"]]
        sentences = (
            verdict(answer, titles),
            trust(answer),
            course(answer, windows),
            answer["note"],
        )
        yield " ".join(filter(None, sentences))
    if len(tables["accuracy"]):
        yield f"{language}, {len(candidates_of(used))} candidates. " + accuracy(tables, titles)
        yield rejections(language, tables["rejections"])


def verdict(answer: Mapping[Any, Any], titles: Mapping[str, str]) -> str:
    title, first = titles[answer["book"]], answer["candidate"]
    opening = f"{title} is attributed to {first}"
    if answer["predicted"] == NONE_OF_THESE:
        opening = f"{title}: none of these. The best fit is {first}"
    agreeing = ("None", "Only one", "Two", "All")[answer["methods_agreeing"]]
    text = (
        f"{opening}, ahead of {answer['second']} by a margin of {answer['margin']:.2f}. "
        f"{agreeing} of the three separate methods ranked {first} first."
    )
    if pd.notna(relative := answer["remoteness"]):
        text += f" Its distance is {relative:.2f} times the limit for “none of these”."
    return text


def trust(answer: Mapping[Any, Any]) -> str:
    if pd.isna(answer["tested_length"]):
        return "No known book could be held out, so there is no telling how far to trust this."
    least = answer["similar_least_margin"]
    text = (
        "With the true author among the candidates, the best fit was right for "
        f"{answer['similar_correct']:.0f} of the {answer['similar_trials']:.0f} held-out excerpts "
        f"of {answer['tested_length']:,.0f} tokens with the nearest margins, {least:.2f} to "
        f"{answer['similar_greatest_margin']:.2f} "
        f"({interval(answer['similar_low'], answer['similar_high'])})."
    )
    if answer["margin"] < least:
        text += " This margin is smaller than any of theirs, so trust it less."
    if answer["outsiders"]:
        text += (
            f" With their author held out, {answer['outsiders_as_clear']} of "
            f"{answer['outsiders']} books still had a margin at least as wide."
        )
    return text


def course(answer: Mapping[Any, Any], windows: pd.DataFrame) -> str:
    if answer["windows"] < 2:
        return ""
    sentence = (
        f"{answer['candidate']} is ahead in {answer['windows_won']} of {answer['windows']} "
        f"overlapping windows of {WINDOW:,} tokens."
    )
    ahead = windows[windows["lead"] > 0]
    runs = ahead.groupby((ahead["candidate"] != ahead["candidate"].shift()).cumsum())
    passages = [run for _, run in runs if run["candidate"].iloc[0] != answer["candidate"]]
    longest = max(passages, key=len, default=ahead[:0])
    if len(longest) < SHORTEST_PASSAGE:
        return sentence
    return (
        f"{sentence} From token {longest['start'].min():,} to {longest['end'].max():,} every "
        f"window goes to {longest['candidate'].iloc[0]}: that can be a second hand, or only a "
        "change of subject or manner."
    )


def accuracy(tables: Tables, titles: Mapping[str, str]) -> str:
    scores = pd.concat([tables["accuracy"], tables["marks"]])
    rows = {(row["method"], row["length"]): row for row in scores.to_dict("records")}
    whole, tests = rows["combined", WHOLE], tables["leave_one_out"]
    text = (
        f"With each book held out in turn, the combined method attributes {whole['correct']} of "
        f"{whole['trials']} books correctly ({interval(whole['low'], whole['high'])})."
    )
    wrong = tests[(tests["method"] == "combined") & ~tests["correct"]]
    if len(wrong):
        pairs = zip(wrong["book"], wrong["predicted"], strict=True)
        given = [f"{titles[book]} to {name or 'nobody'}" for book, name in pairs]
        text += f" It gives {listed(given)}."
    lengths = [length for method, length in rows if method == "combined" and length != WHOLE]
    results = [f"{share(rows['combined', n], 'accuracy')} at {int(n):,} tokens" for n in lengths]
    text += f" Of their excerpts it gets right {listed(results)}."
    length = str(WINDOW) if str(WINDOW) in lengths else lengths[-1]
    others = (*WAN_VARIANTS.values(), "delta", "network")
    results = [f"{rows[method, length]['accuracy']:.1%} by {method}" for method in others]
    return (
        f"{text} At {int(length):,} tokens that compares with {listed(results)}. The intervals "
        "count books, not excerpts, as the evidence, and hold for these candidates only."
    )


def rejections(language: str, table: pd.DataFrame) -> str:
    rows = {row["held_out"]: row for row in table[table["length"] == WHOLE].to_dict("records")}
    cases = {
        "author": "rightly for {} books whose author was held out",
        "book": "wrongly for {} whose author was a candidate",
    }
    found = [
        case.format(f"{row['rejected']} of {row['trials']}")
        + f" ({interval(row['low'], row['high'])})"
        for held_out, case in cases.items()
        if (row := rows.get(held_out))
    ]
    if not found:
        return f"In {language} there are too few books to test “none of these”."
    text = f"In {language}, “none of these” was the answer {listed(found)}."
    if len(found) < 2 or not rows["author"]["low"] > rows["book"]["high"]:
        text += " That is too little to show that it detects outsiders, so take it as a hint."
    return f"{text} An outsider whom it misses goes to a candidate, sometimes by a wide margin."


def interval(low: float, high: float) -> str:
    return (
        "too few books for an interval" if pd.isna(low) else f"95% interval {low:.0%} to {high:.0%}"
    )


def share(row: Mapping[Any, Any], column: str) -> str:
    return f"{row[column]:.1%} ({interval(row['low'], row['high'])})"


def listed(items: list[str]) -> str:
    """
    >>> listed(["a"]), listed(list("abc")), listed(list("abcdefg"))
    ('a', 'a, b and c', 'a, b, c, d, e and 2 more')
    """
    if len(items) > MAX_NAMED:
        items = [*items[:MAX_NAMED], f"{len(items) - MAX_NAMED} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
