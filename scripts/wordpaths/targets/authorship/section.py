"""The answers, and how far to trust them, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from wordpaths.io.tables import Tables, rows_of
from wordpaths.plotting.captions import first_few
from wordpaths.plotting.style import Planned
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section
from wordpaths.targets.authorship.calibration import NO, UNDECIDED, YES
from wordpaths.targets.authorship.disputes import WINDOW
from wordpaths.targets.authorship.figures.plan import planned_figures
from wordpaths.targets.authorship.model import METHODS
from wordpaths.targets.authorship.roles import (
    DISPUTED,
    can_be_studied,
    candidates_of,
    languages_of,
    shortcoming,
)
from wordpaths.targets.authorship.trials import EXCERPT_LENGTHS, WHOLE
from wordpaths.text.languages.codes import language_name

SHORTEST_PASSAGE = 5  # windows; neighbours share half their text, so shorter runs come by chance
MAX_NAMED = 5
TABLES = {
    "answers": "The best candidate for each disputed book, and whether they wrote it.",
    "verification": "Whether each candidate wrote each disputed book.",
    "reasons": "The words and pairs that weigh most for and against the best two candidates, with "
    "their rates per 1,000 tokens.",
    "accuracy": "Held-out books and excerpts attributed correctly, with 95% intervals.",
    "verdicts": "The verdicts on true authors (`book` held out) and on the nearest candidates of "
    "outsiders (`author` held out), with 95% intervals.",
    "calibration": "How often the author was the true one, in each band of probability.",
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
            trust(answer, tables),
            why(rows_of(tables["reasons"], book=answer["book"], author=answer["predicted"])),
            course(answer, windows),
            answer["note"],
        )
        yield " ".join(filter(None, sentences))
    if len(tables["accuracy"]):
        yield f"{language}, {len(candidates_of(used))} candidates. " + accuracy(tables, titles)
        yield on_verdicts(rows_of(tables["verdicts"], length=WHOLE), "whole books")


def verdict(answer: Mapping[Any, Any], titles: Mapping[str, str]) -> str:
    title, first, chance = titles[answer["book"]], answer["predicted"], answer["probability"]
    opening = {
        YES: f"{title} is attributed to {first}",
        NO: f"{title}: none of these. The best fit is {first}",
        UNDECIDED: f"{title} is undecided. The best fit is {first}",
    }[answer["verdict"]]
    agreeing = ("None", "Only one", "Two", "All")[answer["methods_agreeing"]]
    return (
        f"{opening}{f', with a probability of {chance:.2f}' * pd.notna(chance)}. Next is "
        f"{answer['second']}. {agreeing} of the three other methods ranked {first} first."
    )


def trust(answer: Mapping[Any, Any], tables: Tables) -> str:
    if pd.isna(answer["probability"]):
        return "Too few known books could be held out to say how far to trust this."
    length = int(answer["tested_length"])
    verdicts = rows_of(tables["verdicts"], length=str(length))
    return on_verdicts(verdicts, f"excerpts of {length:,} tokens")


def on_verdicts(table: pd.DataFrame, texts: str) -> str:
    rows = {(row["held_out"], row["verdict"]): row for row in table.to_dict("records")}
    if not {("book", YES), ("author", NO)} <= rows.keys():
        return f"The books are too few to test the verdicts on {texts}."
    return (
        f"Of held-out {texts}, the true author got a yes in {share(rows['book', YES], 'share')} "
        f"and a no in {rows['book', NO]['share']:.1%}. Where the author was no candidate, the best "
        f"fit got a no in {share(rows['author', NO], 'share')} and a yes in "
        f"{rows['author', YES]['share']:.1%}."
    )


def why(reasons: pd.DataFrame) -> str:
    def named(rows: pd.DataFrame) -> str:
        return listed(
            [
                f"“{row['feature']}” ({'often' if row['in_text'] > row['in_others'] else 'seldom'})"
                for row in rows.head(MAX_NAMED).to_dict("records")
            ]
        )

    ranked = reasons.sort_values("weight", key=abs, ascending=False, kind="stable")
    sides = {"For": ranked[ranked["weight"] > 0], "Against": ranked[ranked["weight"] < 0]}
    return " ".join(
        f"{side} this author weigh most {named(rows)}." for side, rows in sides.items() if len(rows)
    )


def course(answer: Mapping[Any, Any], windows: pd.DataFrame) -> str:
    if answer["windows"] < 2:
        return ""
    sentence = (
        f"{answer['predicted']} is ahead in {answer['windows_won']} of {answer['windows']} "
        f"overlapping windows of {WINDOW:,} tokens."
    )
    ahead = windows[windows["lead"] > 0]
    runs = ahead.groupby((ahead["candidate"] != ahead["candidate"].shift()).cumsum())
    passages = [run for _, run in runs if run["candidate"].iloc[0] != answer["predicted"]]
    longest = max(passages, key=len, default=ahead[:0])
    if len(longest) < SHORTEST_PASSAGE:
        return sentence
    return (
        f"{sentence} From token {longest['start'].min():,} to {longest['end'].max():,} every "
        f"window goes to {longest['candidate'].iloc[0]}: that can be a second hand, or only a "
        "change of subject or manner."
    )


def accuracy(tables: Tables, titles: Mapping[str, str]) -> str:
    rows = {(row["method"], row["length"]): row for row in tables["accuracy"].to_dict("records")}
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
    lengths = [n for n in map(str, EXCERPT_LENGTHS) if ("combined", n) in rows]
    if lengths:
        results = [
            f"{share(rows['combined', n], 'accuracy')} at {int(n):,} tokens" for n in lengths
        ]
        length = str(WINDOW) if str(WINDOW) in lengths else lengths[-1]
        others = [f"{rows[method, length]['accuracy']:.1%} by {method}" for method in METHODS[:-1]]
        text += (
            f" Of their excerpts it gets right {listed(results)}. At {int(length):,} tokens that "
            f"compares with {listed(others)}."
        )
    return (
        f"{text} The intervals count books, not excerpts, as the evidence, and hold for these "
        "candidates only."
    )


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
    items = first_few(items, MAX_NAMED)
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
