"""Shortest paths in growing word-adjacency networks of books.

The names below load on first use, so that importing is quick and the launcher needs only the
standard library.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordpaths.errors import InputError

if TYPE_CHECKING:
    from wordpaths.api.curves import Fit, curve, fit
    from wordpaths.api.graphs import average_path_length
    from wordpaths.api.networks import Network, build_network
    from wordpaths.api.plots import plot
    from wordpaths.api.studies import Study, compare, group_means, laws, open_study
    from wordpaths.api.texts import read_book, tokenize

__version__ = "0.4.0"
__all__ = [
    "Fit",
    "InputError",
    "Network",
    "Study",
    "average_path_length",
    "build_network",
    "compare",
    "curve",
    "fit",
    "group_means",
    "laws",
    "open_study",
    "plot",
    "read_book",
    "tokenize",
]
_MODULES = {
    "texts": ("read_book", "tokenize"),
    "networks": ("Network", "build_network"),
    "curves": ("Fit", "curve", "fit"),
    "plots": ("plot",),
    "studies": ("Study", "open_study", "group_means", "compare", "laws"),
    "graphs": ("average_path_length",),
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"wordpaths.api.{module}"), name)
        raise AttributeError(f"module 'wordpaths' has no attribute {name!r}")
