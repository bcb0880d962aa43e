"""Attribution and verification on the field's benchmarks, beside faststylometry.

./run exec python benchmarks/authorship.py FOLDER [--only novels federalist essays] [--write]

FOLDER has `refcor-english/`, `federalist.txt` and `pan14-dutch-essays/`; docs/authorship.md says
where they come from. `--write` puts the tables into that page.
"""

import argparse
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from faststylometry import Corpus, calculate_burrows_delta, tokenise_remove_pronouns_en
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from threadpoolctl import threadpool_limits

from markup import ROOT, rewrite, table
from wordpaths.io.tables import rows_of
from wordpaths.targets.authorship.calibration import NO, SURE, UNDECIDED, YES
from wordpaths.targets.authorship.chains import Reach
from wordpaths.targets.authorship.features import KINDS, Features
from wordpaths.targets.authorship.imposters import scores
from wordpaths.targets.authorship.model import METHODS, Model
from wordpaths.targets.authorship.tables import language_tables
from wordpaths.targets.authorship.texts import Text, evenly_spaced, numbered
from wordpaths.targets.authorship.trials import EXCERPTS_PER_BOOK, WHOLE
from wordpaths.text.reading import read_book, read_string
from wordpaths.text.settings import ReadingSettings

DISPUTED_PAPERS = {*range(49, 59), 62, 63}
EXCERPT = 5000
PEER_WORDS = 1000  # as `delta` has; its default of 50 errs far more

type Blocks = dict[str, str]
type Books = list[tuple[str, str, str]]  # each one's id, author and text


def timed[T](function: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    started = time.process_time()
    return function(*arguments), time.process_time() - started


def tokenised(books: Books, language: str) -> list[Text]:
    settings = ReadingSettings(language=language)
    rows = ((book, author, read_string(text, settings).tokens) for book, author, text in books)
    return numbered(rows, language, Reach())


def peer_tokens(books: Books) -> list[tuple[str, list[str]]]:
    return [(author, tokenise_remove_pronouns_en(text)) for _, author, text in books]


def peer_answers(books: list[tuple[str, list[str]]], length: int = 0) -> list[list[str]]:
    """For each book with itself held out, and then for its excerpts of this many words."""
    answers = []
    for index, (_, words) in enumerate(books):
        starts = range(0, len(words) - length + 1, length) if length else []
        texts = [words, *(words[n : n + length] for n in evenly_spaced(starts, EXCERPTS_PER_BOOK))]
        names = [f"{number:02}" for number in range(len(texts))]
        authors, known = zip(*(b for n, b in enumerate(books) if n != index and b[0]), strict=True)
        training = Corpus(list(authors), list(authors), list(known))
        deltas = calculate_burrows_delta(training, Corpus(names, names, texts), PEER_WORDS)
        answers.append(deltas.idxmin().tolist())
    return answers


def own_errors(texts: list[Text]) -> pd.DataFrame:
    """The peer's task alone, also by the words alone and without the pairs."""
    features, rows = Features(texts, EXCERPT), []
    for text in texts:
        model = Model([other for other in texts if other is not text], features)
        excerpts = [text.whole, *evenly_spaced(text.excerpts(EXCERPT), EXCERPTS_PER_BOOK)]
        deviations, right = model.profiles.deviations(excerpts), model.authors.index(text.author)
        kinds = {"all": KINDS, "words": ["word"], "no pairs": ["word", "letters"]}
        distances = {name: model.profiles.distances(deviations, one) for name, one in kinds.items()}
        wrong = pd.DataFrame({name: one.argmin(axis=1) != right for name, one in distances.items()})
        rows.append(wrong.assign(author=text.author))
    return pd.concat(rows)


def errors(accuracy: pd.DataFrame, length: str) -> list[str]:
    rows = rows_of(accuracy, length=length).set_index("method").loc[list(METHODS)]
    return [str(rows["trials"].max()), *map(str, rows["trials"] - rows["correct"])]


def verdict_rows(name: str, verified: pd.DataFrame, lengths: list[str]) -> Iterator[list[str]]:
    for length in lengths:
        true, false = (rows_of(verified, length=length, held_out=h) for h in ("book", "author"))
        shares = [
            " / ".join(f"{(rows['verdict'] == one).mean():.0%}" for one in (YES, UNDECIDED, NO))
            for rows in (true, false)
        ]
        forced = (
            f"{(true['probability'] > 0.5).mean():.0%}, {(false['probability'] <= 0.5).mean():.0%}"
        )
        yield [f"{name}, {length_name(length)}", *shares, forced]


def length_name(length: str) -> str:
    return length if length == WHOLE else f"{int(length):,} tokens"


def novels(folder: Path) -> Blocks:
    paths = sorted(folder.glob("refcor-english/*.txt"))
    books = [(path.stem, path.stem.split("_")[0], path.read_text("utf-8")) for path in paths]
    texts, reading = timed(tokenised, books, "en")
    wrong, attributing = timed(own_errors, texts)
    tables, everything = timed(language_tables, texts)
    words, peer_reading = timed(peer_tokens, books)
    answers, peer_attributing = timed(peer_answers, words, EXCERPT)
    missed = [[one != book[1] for one in own] for book, own in zip(books, answers, strict=True)]
    peer = sum(own[0] for own in missed), sum(sum(own[1:]) for own in missed)
    peer_excerpts = f"{peer[1]} of {sum(map(len, missed)) - len(missed)}"
    # The method was chosen on the others.
    unseen = sorted({author for _, author, _ in books})[1::2]
    fresh = rows_of(
        tables["excerpts"][tables["excerpts"]["author"].isin(unseen)], length=str(EXCERPT)
    )
    fresh_errors = (~fresh["correct"]).groupby(fresh["method"]).sum()[list(METHODS)]
    parts = wrong.drop(index=0, columns="author").sum()
    return {
        "novels": table(
            ["errors", "of", *(f"`{name}`" for name in METHODS), "faststylometry"],
            [
                ["whole novels", *errors(tables["accuracy"], WHOLE), str(peer[0])],
                ["5,000 tokens", *errors(tables["accuracy"], str(EXCERPT)), peer_excerpts],
                [
                    "the same, by the 12 other authors",
                    *map(str, (len(fresh) // 4, *fresh_errors)),
                    "",
                ],
            ],
        )
        + f"\n\nOn the excerpts, `combined` makes {parts['words']} errors by its words alone, "
        f"{parts['no pairs']} without its pairs, and {parts['all']} with all.",
        "verdicts": table(
            [
                "texts",
                "true author: yes / undecided / no",
                "outsider: the same",
                "kept and rejected at 0.5",
            ],
            verdict_rows("75 novels", tables["verified"], [WHOLE, "10000", "5000", "2000"]),
        ),
        "speed": table(
            ["CPU seconds, 75 novels", "wordpaths", "faststylometry", "times as fast"],
            [
                *(
                    [name, f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}"]
                    for name, ours, theirs in (
                        ("Leave-one-out, from tokens", attributing, peer_attributing),
                        ("With reading", reading + attributing, peer_reading + peer_attributing),
                    )
                ),
                ["All tables of the target, from tokens", f"{everything:.0f}", "", ""],
            ],
        ),
    }


def federalist(folder: Path) -> Blocks:
    """Without the three joint papers, and without headings and signatures."""
    books = []
    for paper in (folder / "federalist.txt").read_text("latin-1").split("FEDERALIST No. ")[1:]:
        heading, body = re.split(r"To the People of the State of New York.?", paper, maxsplit=1)
        number, authors = heading.split()[0], re.findall("HAMILTON|MADISON|JAY", heading)
        if len(authors) == 1:
            author = "" if int(number) in DISPUTED_PAPERS else authors[0]
            books.append((number, author, body.split("PUBLIUS")[0]))
    tables = language_tables(tokenised(books, "en"))
    firsts = tables["rankings"].query("rank == 1 and candidate == 'MADISON'")["method"].tolist()
    peer = [
        (book[1], own[0]) for book, own in zip(books, peer_answers(peer_tokens(books)), strict=True)
    ]
    peer_wrong = sum(author not in ("", answer) for author, answer in peer)
    disputed = [len(DISPUTED_PAPERS), *map(firsts.count, METHODS), peer.count(("", "MADISON"))]
    given = tables["answers"]["verdict"].tolist().count
    return {
        "federalist": table(
            ["papers", "of", *(f"`{name}`" for name in METHODS), "faststylometry"],
            [
                ["disputed, that go to Madison", *map(str, disputed)],
                [
                    "undisputed, that go to a wrong author",
                    *errors(tables["accuracy"], WHOLE),
                    str(peer_wrong),
                ],
            ],
        )
        + f"\n\nThe verdict on the best candidate is yes for {given(YES)} of the disputed papers, "
        f"undecided for {given(UNDECIDED)} and no for {given(NO)}."
    }


def essay_scores(half: Path) -> tuple[np.ndarray, np.ndarray]:
    """Each problem's known essays are one author's, and the imposters of the other problems."""
    truth = dict(line.split() for line in (half / "truth.txt").read_text("utf-8-sig").splitlines())
    books = [
        (
            problem,
            problem * (path.stem != "unknown"),
            read_book(path, ReadingSettings(language="nl")).tokens,
        )
        for problem in sorted(truth)
        for path in sorted((half / problem).glob("*.txt"))
    ]
    texts = numbered(books, "nl", Reach())
    known = [text for text in texts if text.author]
    profiles = Model(known, Features(known, min(len(text.sequence) for text in texts))).profiles
    found = scores(profiles, profiles.deviations([text.whole for text in texts if not text.author]))
    return found.diagonal().T, np.array([truth[problem] == "Y" for problem in sorted(truth)])


def essays(folder: Path) -> Blocks:
    """c@1 gives an undecided problem the mean score of all."""
    (known, known_truth), (found, truth) = (
        essay_scores(folder / "pan14-dutch-essays" / half) for half in ("train", "test")
    )
    spread = known.std(axis=0)
    chances = (
        LogisticRegression().fit(known / spread, known_truth).predict_proba(found / spread)[:, 1]
    )
    is_decided = np.maximum(chances, 1 - chances) >= SURE
    c_at_1 = np.mean(is_decided & ((chances > 0.5) == truth)) * (2 - is_decided.mean())
    row = [f"{roc_auc_score(truth, chances):.3f}", f"{c_at_1:.3f}"]
    header = [f"{len(truth)} test problems", "AUC", "c@1"]
    return {"essays": table(header, [["wordpaths", *row], ["best known", "0.961", "0.907"]])}


BENCHMARKS = {"novels": novels, "federalist": federalist, "essays": essays}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.only:
        with threadpool_limits(1):
            blocks = BENCHMARKS[name](arguments.folder)
        print(*blocks.values(), sep="\n\n", flush=True)
        if arguments.write:
            rewrite(ROOT / "docs/authorship.md", blocks)


if __name__ == "__main__":
    main()
