"""Made-up texts and tables for the tests."""

from functools import cache

import numpy as np
import pandas as pd

from wordpaths.io.tables import stack_each
from wordpaths.paths.curves import landmarks
from wordpaths.paths.protocol import book_sizes
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.measures import measures_table
from wordpaths.stats.questions import questions_table
from wordpaths.targets.paper.analysis import groups_table
from wordpaths.targets.paper.claims.evidence import Evidence
from wordpaths.targets.paper.comparisons import comparison_tables
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.targets.paper.fits import fit_tables
from wordpaths.targets.paper.rhythm import rhythm_tables
from wordpaths.targets.paper.rhythm_tables import rhythm_measures
from wordpaths.targets.paper.translations import translation_tables
from wordpaths.targets.structure.measuring import network_tables
from wordpaths.targets.structure.topology import Topology


def zipf_text(length, seed=0, exponent=1.3):
    return [f"w{rank}" for rank in np.random.default_rng(seed).zipf(exponent, length)]


def papers_model(nodes, c0=1.2, alpha=0.39, n0=14.0, theta=1.7):
    """Equations 5, 7 and 8, as printed."""
    nodes = np.asarray(nodes, float)
    random = np.log(nodes) / (np.log(c0 / (alpha + 1)) + alpha * np.log(nodes))
    share = 1 / (1 + (n0 / nodes) ** theta)
    return (1 - share) * (nodes + 1) / 3 + share * random


def model_curve(vocabulary, shift=0.0, **parameters):
    nodes = book_sizes(vocabulary)
    return pd.DataFrame({"nodes": nodes, "aspl": papers_model(nodes, **parameters) + shift})


def study_tables(**specs):
    """books and curves, from keywords such as a={"nodes": 3000, "shift": 0.1, "group": "G"}.

    `shift` is added to L, and `rise` too in the mode without marks.
    """
    books, curves = [], []
    for book, spec in specs.items():
        row = {"group": "G", "language": "zh", "translation_of": "", "translator": "", "author": ""}
        row |= {
            "book": book,
            "title": book,
            "nodes": 3000,
            "tokens": 9000,
            "offsets": 100,
            "shift": 0.0,
            "sttr": 0.4 + len(books) % 7 / 100,
            "year": "",
            "rules": "zh",
        } | spec
        shift, rise = row.pop("shift"), row.pop("rise", 0)
        for mode in ("tokens", "words"):
            curve = model_curve(row["nodes"], shift + rise * (mode == "words"))
            books.append(row | {"mode": mode, "aspl": curve["aspl"].iloc[-1]} | landmarks(curve))
            counts = {"edges": 2.0 * curve["nodes"], "tokens": 3.0 * curve["nodes"], "q": 0.5}
            curves.append(curve.assign(book=book, mode=mode, **counts))
    return pd.DataFrame(books), pd.concat(curves)


def measures_of(books, curves):
    laws = books[["book", "mode"]].assign(degree_exponent=2.1, zipf_alpha=1.0, heaps_delta=0.7)
    sheet = books.drop_duplicates("book").select_dtypes(exclude="number").drop(columns="mode")
    measures = measures_table(sheet.assign(file="", same_text_as=""), books, curves, laws)
    rhythm = rhythm_of(books)
    return measures.join(rhythm_measures(rhythm["weibull"], rhythm["fluctuations"]), "book")


def tables_of(questions=(), **specs):
    """The tables that the figures draw."""
    books, curves = study_tables(**specs)
    return PaperTables(
        books,
        curves,
        groups_table(books, curves),
        *fit_tables(books, curves),
        *translation_tables(books, curves),
        comparison_tables(books, curves)[0],
        measures := measures_of(books, curves),
        questions_table([parse_question(text, measures) for text in questions], measures),
        **rhythm_of(books),
    )


def evidence_of(**specs):
    """The tables that the claims are judged on. A book can also be given `commas` and a `hub`."""
    books, curves = study_tables(
        **{book: {"commas": 10, "hub": 500} | spec for book, spec in specs.items()}
    )
    laws = books[["book", "mode"]].assign(
        degree_exponent=2.1, zipf_alpha=1.0, heaps_delta=0.7, largest_degree=books["hub"]
    )
    commas = books.drop_duplicates("book").assign(mark=",").rename(columns={"commas": "count"})
    return Evidence(
        books, curves, fit_tables(books, curves)[0], laws, commas[["book", "mark", "count"]]
    )


def structure_of(text, stopwords):
    betweenness = Topology(len(text.vocabulary), text.edges.pairs).betweenness()
    return network_tables(text, betweenness, stopwords)


def rhythm_of(books):
    """The laws of the same made-up intervals for each book."""
    return stack_each(dict.fromkeys(books["book"], made_up_rhythm()), "book")


@cache
def made_up_rhythm():
    random = np.random.default_rng(0)
    intervals = {"words": random.geometric(0.2, 900), "ends_sentence": random.random(900) < 0.3}
    return rhythm_tables(pd.DataFrame(intervals))
