"""What each table and each of its columns holds."""

import re

from wordpaths.study.measure_names import MEASURES

TABLES = {
    "study": "What is known of each book.",
    "inputs": "What was read from each file, with its checksum.",
    "books": "Each book's whole network, in each mode.",
    "measures": "Each book's measures at the study's equal size.",
    "curves": "Each book's L(N).",
    "groups": "Each group's mean L(N).",
    "intervals": "Means at equal size.",
    "comparisons": "Differences between groups and languages at equal size.",
    "findings": "The headline comparisons.",
    "questions": "The terms of the study's own questions.",
    "parts": "Differences between the parts of one book.",
    "fits": "The paper's model, fitted to each curve.",
    "fitted_curves": "Points of the fitted models.",
    "translations": "Each original beside its translation.",
    "fitted_translations": "Points of the models of the translation pairs.",
    "extrapolation": "How well three laws predict L at each book's full size.",
    "laws": "The degree distribution's, Zipf's and Heaps' laws of each book.",
    "hubs": "Each book's largest hubs.",
    "punctuation": "The counts of marks.",
    "punctuation_ratios": "The counts of marks in each translation pair.",
    "weibull": "The discrete Weibull law of the words between each book's marks.",
    "hazards": "The chance of a mark after each number of words.",
    "fluctuations": "Detrended fluctuation analysis of the words between marks.",
    "interval_means": "Means of the laws of punctuation.",
    "effect_explained": "What the marks' density and regularity explain of their effect on L.",
    "claims": "The paper's claims, judged on these books.",
    "checks": "What graph-tool measured again.",
    "robustness": "Each finding under each choice.",
    "atlas": "The effect of punctuation in each language.",
    "verdicts": "Whether each finding holds under every choice.",
    "explanations": "What explains the languages' effects.",
    "rolling": "L of each stretch of each book.",
    "offsets": "Each growing network of one book and mode.",
}
_COLUMNS = """
    book: the book's id, with @ and its name for a part | file: its path
    group: its folder or group
    title: the book's title | author: its author | year: its year | edition: its edition
    part: the part of a split book | translation_of: its original | translator: its translator
    language: the ISO 639 code | rules: the language whose rules of reading were used
    same_text_as: books with much the same text | mode: tokens with marks, or words without
    nodes: the number of nodes N | edges: the number of edges, or their mean over the offsets
    tokens: the tokens that were read, or their mean over the offsets
    offset: the first token, from 0
    aspl: the average shortest path length L | distance_sum: of the distances over ordered pairs
    sd: the standard deviation over offsets or books | offsets: the number of starting points
    q: the sum of the squared degrees over N squared | aspl_max: the peak of L(N)
    nodes_at_max: N at that peak | aspl_last: L of the whole book, or its mean
    aspl_100: L at 100 nodes | aspl_1000: L at 1,000 nodes | aspl_10000: L at 10,000 nodes
    books: the number of books | authors: the number of authors | unit: what counts as independent
    left_out: books that are too short or lack a value | note: why a cell is empty, or a caveat
    quantity: what is compared | kind: book, group or language
    name: of the book, group or language
    mean: over the books | difference: first minus second
    estimate: a mean, difference or coefficient
    low: the lower end of the 95% interval | high: its upper end | df: the degrees of freedom
    p: two-sided, and in questions.tsv adjusted over its terms | p_holm: adjusted by Holm's method
    p_unadjusted: not adjusted | is_main: whether this is the study's equal size
    first: the first side | second: the second side | first_language: its language
    second_language: its language | finding: what is estimated | question: the formula
    term: its term | outcome: its left side | reference: the category that the term is compared with
    span: the term's range over the books | remains: the share of the estimate left with sttr fixed
    stretches: the number of stretches of text that do not overlap
    asymptote: the model's limit, one over alpha | asymptote_low: its least over three weightings
    asymptote_high: its largest over them | c0: a parameter of the model | alpha: a parameter of it
    n0: the model's crossover size | theta: the sharpness of that crossover | pole: its pole N*
    last_residual: the model minus the curve at its last size | original: the original's id
    translation: the translation's id | law: eq. 7, tail or hubs
    predicted: L as the law predicts it
    error: predicted minus measured, or how far a curve may be from that of all offsets
    a: the tail law's A | gamma: its exponent
    c: the hub law's factor
    largest_degree: the largest degree | degree_exponent: of the power law of the degrees
    degree_cutoff: the least degree in that fit | degree_tail: the nodes in that fit
    degree_distance: its Kolmogorov-Smirnov distance | zipf_alpha: Zipf and Mandelbrot's exponent
    zipf_beta: their shift | zipf_ranks: the ranks in that fit | heaps_delta: Heaps' exponent
    rank: by degree | token: a word or mark | degree: its number of neighbours
    count: its occurrences
    mark: a punctuation mark | ratio: original over translation | ratio_zh_en: Chinese over English
    claim: the paper's claim | rule: how it is judged | paper: the paper's values
    study: these books'
    verdict: on the claim or the finding | networks: growing networks that were measured again
    largest_nodes: the largest of them | book_sources: nodes whose distances were measured again
    setting: the choice that is changed | value: what it is changed to
    holds: whether the interval lies against zero as it does with the study's settings
    form: word forms, lemmas, or word forms without articles
    least: the least estimate under any choice | most: the largest | choices: how many were tried
    failed: those under which it does not hold | hangs_on: their names | test: what is tested
    r2: the share of variance explained | languages: their number | chapter: its number, or 0
    start: the words before the stretch | end: the words up to its end
    top_word_share: the commonest word's share of all words
    left_out_share: of the file's characters, licences apart | format: the file's format
    tokenised: whether it came cut into words | encoding: its encoding | sha256: its checksum
    detected_language: where that is certain | script: its main script
    other_script_share: of letters in other scripts | words: the number of words
    paragraphs: their number | chapters: the number found | unwrapped: whether lines were joined
    joined_lines: how many | dropped_undecodable: bytes that the encoding lacks
    repaired_words: garbled words that were repaired | garbled_words: those that could not be
    missing_characters: placeholders for characters | warning: what deserves a second look
    repeated_share: of the words in passages that the book has had before
    marks: all marks, or those that end a sentence | beta: the Weibull law's exponent
    ks_distance: the Kolmogorov-Smirnov distance from the law | intervals: their number
    mean_words: the mean number of words between marks | fitted: as the fitted law has it
    hazard: the chance of a mark after so many words without one
    width: of the singularity spectrum | across: a language's books, all books, or languages
    model: the terms of the regression | units: the number of independent units
"""
COLUMNS = MEASURES | dict(
    entry.strip().split(": ", 1) for entry in re.split(r"[|\n]", _COLUMNS.strip())
)
_AFFIXES = {
    "common_{}": "at the size that all fits share",
    "{}_original": "of the original",
    "{}_translation": "of the translation",
    "{}_difference": "the translation's minus the original's",
    "{}_first": "of the first",
    "{}_second": "of the second",
    "{}_e0": "with residuals weighted alike",
    "{}_e50": "with residuals weighted by the square root of N",
    "{}_sttr": "with the type-token ratio held fixed",
    "{}_low": "the lower end of its 95% interval",
    "{}_high": "the upper end of its 95% interval",
    "{}_shuffled": "as a mean over shuffled series",
    "{}_shuffled_sd": "its standard deviation over shuffled series",
}
_IN_ONE_TABLE = {("weibull", "p"): "the chance of a mark after the first word"}


def meaning_of(table: str, column: str) -> str | None:
    """
    >>> meaning_of("translations", "common_nodes_original")
    'the number of nodes N, of the original, at the size that all fits share'
    """
    if table == "measures" and column in MEASURES:
        return MEASURES[column]
    if column in COLUMNS:
        return _IN_ONE_TABLE.get((table, column), COLUMNS[column])
    for form, addition in _AFFIXES.items():
        found = re.fullmatch(form.format("(.+)"), column)
        if found and (meaning := meaning_of(table, found[1])):
            return f"{meaning}, {addition}"
    return None
