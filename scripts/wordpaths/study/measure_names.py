"""The measures of a book that a question can name, and what they are in plain words."""

import re
from collections.abc import Iterable

# With `_words` after it, each of these is of the book without its marks.
AT_EQUAL_SIZE = {
    "aspl": "L",
    "edges": "the number of edges",
    "tokens": "the number of tokens read",
    "q": "the hubs' weight Q",
}
HUBS = 10
# At equal size too, but measured only for `structure` or for a question that names one.
OF_GROWTH = {
    "clustering": "mean local clustering",
    "transitivity": "transitivity",
    "assortativity": "degree assortativity",
    "modularity": "modularity",
    "efficiency": "global efficiency",
    "diameter": "the diameter",
    "hub_betweenness": f"the {HUBS} largest hubs' share of betweenness",
}
OF_CURVE = {"aspl_max": "the peak of L"}
# These depend on the book's length, so a question about one allows for that.
OF_WHOLE_BOOK = {
    "degree_exponent": "the degree exponent",
    "zipf_alpha": "Zipf's exponent",
    "heaps_delta": "Heaps' exponent",
}
# These do not follow the setting `marks`.
OF_PUNCTUATION = {
    "weibull_p": "Weibull's p of the words between marks",
    "weibull_beta": "Weibull's β of the words between marks",
    "hurst": "the Hurst exponent of the words between marks",
}
SUFFIXES = {"tokens": "", "words": "_words"}
EFFECTS = {f"{name}_effect": name for name in OF_GROWTH} | {"effect": "aspl"}
MEASURES = {
    **{
        name + suffix: f"{meaning} {'without' if suffix else 'with'} punctuation"
        for name, meaning in (AT_EQUAL_SIZE | OF_GROWTH | OF_CURVE | OF_WHOLE_BOOK).items()
        for suffix in SUFFIXES.values()
    },
    **{
        f"{name}_effect": f"the rise in {one} without punctuation"
        for name, one in OF_GROWTH.items()
    },
    **OF_PUNCTUATION,
    "effect": "the rise in L without punctuation",
    "sttr": "the standardised type-token ratio",
    "marks_per_word": "the number of marks for each word",
    "length": "the number of words",
}


def need_growth(questions: Iterable[str]) -> bool:
    """
    >>> need_growth(["aspl ~ year"]), need_growth(["aspl ~ 1", "Hub_Betweenness_words ~ year"])
    (False, True)
    """
    named = re.compile(rf"\b({'|'.join(OF_GROWTH)})(_words|_effect)?\b".replace("_", r"[\s_-]+"))
    return any(named.search(text.lower()) for text in questions)
