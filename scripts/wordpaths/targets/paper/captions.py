"""What the report says under each book's figures and above each table."""

import pandas as pd

from wordpaths.plotting.captions import naming, sentences

LAWS = {"degree_exponent": "the degrees", "zipf_alpha": "Zipf's law", "heaps_delta": "Heaps' law"}


def networks_caption(laws: pd.DataFrame) -> str:
    """`laws` has the rows of the figure's books, with marks."""
    fitted = " and their power law" * bool(laws["degree_exponent"].notna().any())
    return (
        "The network of words and marks, as in the paper's Figures 1–3. Larger and lighter nodes "
        "have more neighbours, and the largest hubs are named, marks in brackets. The layout is by "
        f"springs, with distances from the centre evened out. On the right, the degrees{fitted}."
    )


def laws_caption(laws: pd.DataFrame) -> str:
    """`laws` has one book's rows."""
    unfitted = [name for column, name in LAWS.items() if laws[column].isna().all()]
    return sentences(
        "The book's L(N), and its laws: P(k) ∼ k^−η for the degrees, f(r) ∼ (r + β)^−s for the "
        "counts, and N ∼ τ^δ for the vocabulary. Points are the book's.",
        "Lines are the fitted laws, over the ranges that they were fitted on."
        * (len(unfitted) < len(LAWS)),
        naming("Too little text to fit", unfitted),
    )


# The caption, and the columns to show where the file has too many.
TABLES = {
    "questions": (
        "Your questions. p is adjusted over all terms; the 95% intervals are not. remains is the "
        "share of an estimate that is left at equal richness of vocabulary.",
        "question term estimate low high p remains books authors note",
    ),
    "findings": (
        "The headline comparisons at equal size, with 95% intervals.",
        "finding estimate low high remains books authors note",
    ),
    "parts": (
        "Parts of one book, first minus second, with a 95% interval from stretches that do not "
        "overlap.",
        "first second mode difference low high p nodes stretches_first stretches_second note",
    ),
    "extrapolation": (
        "The mean absolute error of L at a book's full size, as three laws predict it. eq. 7 is "
        "the paper's, fitted up to 3,162 nodes. tail is L = 2 + A·N^−γ, fitted from 1,000 to 3,162 "
        "nodes. hubs is L = 2 + c/√Q, with Q = Σk²/N² from the book's degrees and c from other "
        "authors' books.",
        "",
    ),
    "books": (
        "Whole-book networks. aspl is L; aspl_max is the peak of the curve.",
        "title group mode aspl aspl_max tokens nodes edges nodes_at_max aspl_1000 "
        "language rules author book",
    ),
    "intervals": (
        "Mean L at equal size, over every book that reaches it, with a 95% interval. The effect is "
        "the rise in L without marks.",
        "quantity kind name language nodes mean low high books unit left_out note",
    ),
    "comparisons": (
        "First minus second at equal size, with a cluster-robust 95% interval and test. p_holm is "
        "adjusted for the number of tests.",
        "quantity first first_language second second_language nodes difference low high p p_holm "
        "unit left_out note",
    ),
    "fits": (
        "L at one size, and 1/α from fits that all end there, with its range over the weights. The "
        "file also has each curve's fit over its own sizes, and those do not compare.",
        "name kind mode language common_nodes common_aspl common_asymptote common_asymptote_low "
        "common_asymptote_high common_left_out common_note",
    ),
    "translations": (
        "Translation pairs: L at equal size, of the whole books, and at the peaks. The file also "
        "has asymptotes, which compare within one original's translations.",
        "original translation mode common_nodes_original common_aspl_original "
        "common_aspl_translation aspl_original aspl_translation aspl_difference aspl_max_original "
        "aspl_max_translation common_note_translation",
    ),
    "punctuation_ratios": ("Marks in each translation pair, as in the paper's Table 1.", ""),
    "laws": ("The degree exponent, and the Zipf–Mandelbrot and Heaps laws.", ""),
    "weibull": (
        "The discrete Weibull law of each book, with 95% intervals. ks_distance is the largest gap "
        "between its distribution function and the book's.",
        "",
    ),
    "fluctuations": ("Each book's Hurst exponent and multifractal width, and its shuffles'.", ""),
    "interval_means": (
        "Means of those, with 95% intervals. An excess is a book's value minus its shuffles'.",
        "",
    ),
    "effect_explained": (
        "The marks' effect on L, by their density (for a doubling) and their regularity (β). r2 is "
        "the share of the variance that a model explains. Intervals are at 95%.",
        "",
    ),
    "inputs": ("What was read from each file, with its checksum.", ""),
    "checks": ("What graph-tool measured again, for each book and mode.", ""),
}
