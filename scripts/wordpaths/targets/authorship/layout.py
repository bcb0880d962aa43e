"""The distances between books, as a matrix, a tree and a map. No test depends on these."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import dendrogram, leaves_list, linkage
from scipy.spatial.distance import squareform
from sklearn.decomposition import PCA

from wordpaths.targets.authorship.methods import Delta, Wan
from wordpaths.targets.authorship.texts import Numbers, Text, Training


def layout_tables(texts: Sequence[Text]) -> dict[str, pd.DataFrame]:
    """Each book, disputed ones too, stands for an author of its own. Needs three books."""
    training = Training([replace(text, author=text.book) for text in texts])
    books = sorted((text.whole for text in training.texts), key=lambda whole: whole.text.book)
    names, delta = training.authors, Delta(training)
    distances = squareform(delta.distances(books).clip(min=0), checks=False)
    pairs = pd.MultiIndex.from_product([names, names], names=["source", "target"])
    matrix = pairs.to_frame(index=False).assign(
        delta=squareform(distances).ravel(), wan=Wan(training).distances(books).ravel()
    )
    matrix.loc[matrix["source"] == matrix["target"], "wan"] = 0  # not the smoothing's residue
    merges = linkage(distances, "average", optimal_ordering=True)
    places = np.argsort(leaves_list(merges))
    # Classical scaling of sqrt(2 Delta), which is the distance between the books' directions.
    plane = PCA(2, svd_solver="full")
    x, y = plane.fit_transform(delta.directions(books)).T
    x_share, y_share = plane.explained_variance_ratio_
    points = {
        "book": names,
        "place": places,
        "x": x,
        "y": y,
        "x_share": x_share,
        "y_share": y_share,
    }
    tables = {"distances": matrix, "tree": branches(merges), "map": pd.DataFrame(points)}
    return {name: one.assign(language=training.vocabulary.language) for name, one in tables.items()}


def branches(merges: Numbers) -> pd.DataFrame:
    """Each merge of two clusters, from the lowest, with where a dendrogram has them."""
    drawn = dendrogram(merges, no_plot=True)
    # scipy gives the four corners of each link, and puts the leaves at 5, 15, 25 and so on.
    places, heights = (np.array(drawn["icoord"]).T - 5) / 10, np.array(drawn["dcoord"]).T
    left = {"left_place": places[0], "left_height": heights[0]}
    right = {"right_place": places[3], "right_height": heights[3]}
    return pd.DataFrame({"height": heights[1]} | left | right).sort_values("height", kind="stable")
