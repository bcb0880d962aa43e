"""The measures of a book that a question can name, and what they are in plain words."""

# With `_words` after it, each of these is of the book without its marks.
AT_EQUAL_SIZE = {
    "aspl": "L",
    "edges": "the number of edges",
    "tokens": "the number of tokens read",
    "q": "the hubs' weight Q",
}
OF_CURVE = {"aspl_max": "the peak of L"}
# These depend on the book's length, so a question about one allows for that.
OF_WHOLE_BOOK = {
    "degree_exponent": "the degree exponent",
    "zipf_alpha": "Zipf's exponent",
    "heaps_delta": "Heaps' exponent",
}
SUFFIXES = {"tokens": "", "words": "_words"}
MEASURES = {
    name + suffix: f"{meaning} {'without' if suffix else 'with'} punctuation"
    for name, meaning in (AT_EQUAL_SIZE | OF_CURVE | OF_WHOLE_BOOK).items()
    for suffix in SUFFIXES.values()
} | {
    "effect": "the rise in L without punctuation",
    "sttr": "the standardised type-token ratio",
    "marks_per_word": "the number of marks for each word",
    "length": "the number of words",
}
