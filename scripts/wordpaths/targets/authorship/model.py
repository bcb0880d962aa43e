"""All methods, fitted to one set of known books."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wordpaths.targets.authorship.features import Features
from wordpaths.targets.authorship.methods import Delta, Wan
from wordpaths.targets.authorship.profiles import Profiles
from wordpaths.targets.authorship.texts import Excerpt, Numbers, Text, Training

METHODS = ("wan", "delta", "network", "combined")


class Model:
    """`network` goes by the pairs of neighbours alone, and `combined` by all features."""

    def __init__(self, known: Sequence[Text], features: Features) -> None:
        self.training = Training(known)
        self.authors = self.training.authors
        self.profiles = Profiles(self.training, features)

    @cached_property
    def usual_methods(self) -> dict[str, Wan | Delta]:
        return {"wan": Wan(self.training), "delta": Delta(self.training)}

    def distances(self, excerpts: Sequence[Excerpt], deviations: Numbers) -> dict[str, Numbers]:
        """For each method, excerpts by authors. The least is the answer."""
        return {name: method.distances(excerpts) for name, method in self.usual_methods.items()} | {
            "network": self.profiles.distances(deviations, ["pair"]),
            "combined": self.profiles.distances(deviations),
        }

    def winners(self, distances: Numbers) -> dict[str, Numbers]:
        """`predicted` and `margin` for each row. A tie goes to nobody."""
        margins = leads(distances).max(axis=1)
        nearest = np.array(self.authors)[distances.argmin(axis=1)]
        return {"predicted": np.where(margins > 0, nearest, ""), "margin": margins}


def leads(distances: Numbers) -> Numbers:
    """How much nearer each author is than the nearest other. The winner's lead is the margin.

    >>> leads(np.array([[1.0, 4.0, 3.0]]))
    array([[ 2., -3., -2.]])
    """
    first, second = np.sort(distances, axis=1)[:, :2, None].transpose(1, 0, 2)
    return np.where(distances == first, second, first) - distances
