"""All methods, fitted to one set of known books, and their combination."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from wordpaths.targets.authorship.limits import AuthorLimits
from wordpaths.targets.authorship.methods import Classifier, Delta, Wan
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Text, Training, evenly_spaced

METHODS = ("wan", "delta", "network", "combined")
GAUGE_LENGTH = 2000
GAUGE_EXCERPTS = 60


class Model:
    """`combined` is the mean of the other methods' distances, each in units of its spread.

    The spread is how far apart a method puts the candidates for a typical known excerpt. A
    text's own z-scores would make a near tie count as much as a clear lead.
    """

    def __init__(self, known: Sequence[Text]) -> None:
        self.training = Training(known)
        self.authors = self.training.authors
        self.wan, self.limits = Wan(self.training), AuthorLimits(self.training)
        self.delta, self.classifier = Delta(self.training), Classifier(self.training)
        excerpts = [one for text in known for one in text.excerpts(GAUGE_LENGTH) or [text.whole]]
        gauge = self.separate_distances(evenly_spaced(excerpts, GAUGE_EXCERPTS))
        self.spreads = {name: np.sqrt(one.var(axis=1).mean()) or 1 for name, one in gauge.items()}

    def separate_distances(self, excerpts: Sequence[Excerpt]) -> dict[str, Numbers]:
        return {
            "wan": self.wan.distances(excerpts),
            "delta": self.delta.distances(excerpts),
            "network": self.classifier.distances(excerpts),
        }

    def distances(self, excerpts: Sequence[Excerpt]) -> dict[str, Numbers]:
        """For each method, excerpts by authors. The least is the answer."""
        found = self.separate_distances(excerpts)
        scaled = np.mean([found[name] / spread for name, spread in self.spreads.items()], axis=0)
        return found | {"combined": scaled - scaled.mean(axis=1, keepdims=True)}

    def winners(self, distances: Numbers) -> pd.DataFrame:
        """`predicted` and `margin` for each row. A tie goes to nobody."""
        margins = leads(distances).max(axis=1)
        nearest = np.array(self.authors)[distances.argmin(axis=1)]
        return pd.DataFrame({"predicted": np.where(margins > 0, nearest, ""), "margin": margins})


def leads(distances: Numbers) -> Numbers:
    """How much nearer each author is than the nearest other. The winner's lead is the margin.

    >>> leads(np.array([[1.0, 4.0, 3.0]]))
    array([[ 2., -3., -2.]])
    """
    first, second = np.sort(distances, axis=1)[:, :2, None].transpose(1, 0, 2)
    return np.where(distances == first, second, first) - distances
