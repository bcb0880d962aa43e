"""The network of a book's passages, linked where they use the same words."""

from collections.abc import Sequence
from itertools import pairwise

import igraph
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer

from wordpaths.io.tables import stack_each
from wordpaths.targets.structure.preparing import Prepared
from wordpaths.targets.structure.topology import seeded_igraph
from wordpaths.text.marks import count_marks

MAX_PASSAGES = 200
MIN_PASSAGES = 8
LINKS_PER_PASSAGE = 3
NEAR = 0.05  # of the passages

Paragraphs = Sequence[list[str]]


def mesoscopic_tables(book: Prepared) -> dict[str, pd.DataFrame]:
    """Of the book, and of its paragraphs in a random order. Too short a book has no rows."""
    dropped = {*book.stopwords, *count_marks(book.tokens)}
    bounds = pairwise([*book.paragraph_starts, len(book.tokens)])
    paragraphs = [[one for one in book.tokens[a:b] if one not in dropped] for a, b in bounds]
    order = np.random.default_rng(0).permutation(len(paragraphs))
    texts = {"book": paragraphs, "shuffled": [paragraphs[index] for index in order]}
    return stack_each({name: passage_network(text) for name, text in texts.items()}, "order")


def passage_starts(paragraphs: Paragraphs) -> NDArray[np.int64]:
    """The first paragraph of each of about the square root of the words' number of passages.

    They do not overlap, or even a shuffled book would be a chain.
    """
    lengths = np.array([len(paragraph) for paragraph in paragraphs])
    words = max(lengths.sum(), 1)
    passage = (lengths.cumsum() - lengths) * min(MAX_PASSAGES, round(words**0.5)) // words
    worded = np.flatnonzero(lengths)
    starts = worded[np.unique(passage[worded], return_index=True)[1]]
    starts[:1] = 0
    return starts if len(starts) >= MIN_PASSAGES else starts[:0]


def cosines(passages: Paragraphs) -> NDArray[np.float64]:
    if not passages:
        return np.zeros((0, 0))
    vectors = TfidfVectorizer(analyzer=iter, sublinear_tf=True).fit_transform(passages)
    return (vectors @ vectors.T).toarray()


def passage_network(paragraphs: Paragraphs) -> dict[str, pd.DataFrame]:
    starts = passage_starts(paragraphs)
    bounds = pairwise([*starts, len(paragraphs)])
    passages = [[word for paragraph in paragraphs[a:b] for word in paragraph] for a, b in bounds]
    count, similarity = len(passages), cosines(passages)
    np.fill_diagonal(similarity, 0)
    linked = np.zeros((count, count), bool)
    np.put_along_axis(
        linked, np.argsort(-similarity, kind="stable")[:, :LINKS_PER_PASSAGE], True, 1
    )
    earlier, later = np.nonzero(np.triu(linked | linked.T) & (similarity > 0))

    x, y = layout(count, np.column_stack([earlier, later])).T
    lengths = np.array([len(passage) for passage in passages], np.int64)
    position = (lengths.cumsum() - lengths / 2) / lengths.sum()
    nodes = {"passage": range(count), "paragraph": starts, "words": lengths, "position": position}
    links = {"earlier": earlier, "later": later, "similarity": similarity[earlier, later]}
    gaps = pd.Series(later - earlier)
    summary = {
        "passages": count,
        "links": len(gaps),
        "near_share": (gaps <= max(1, NEAR * count)).mean(),
        "mean_gap": (gaps / count).mean(),
    }
    return {
        "passages": pd.DataFrame(nodes | {"x": x, "y": y}),
        "passage_links": pd.DataFrame(links),
        "mesoscopic": pd.DataFrame([summary]),
    }


def layout(count: int, links: NDArray[np.int64]) -> NDArray[np.float64]:
    """Force-directed from random places, so that the passages' order has no say. Widest across."""
    if not count:
        return np.zeros((0, 2))
    graph = igraph.Graph(count, links.tolist())
    with seeded_igraph(0):
        rough = graph.layout_fruchterman_reingold(niter=1000)
        places = np.array(graph.layout_kamada_kawai(seed=rough.coords).coords)
    places -= places.mean(axis=0)
    return (places @ np.linalg.svd(places, full_matrices=False)[2].T).round(4)
