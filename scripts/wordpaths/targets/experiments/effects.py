"""What each alteration does to a book: differences of L between its texts at equal size."""

import pandas as pd

# The first text's L minus the second's. A positive effect is a shortening by what the second has.
EFFECTS = {
    "marks": ("words", "book"),
    "moved_marks": ("words", "moved_marks"),
    "placement": ("moved_marks", "book"),
    "regularity": ("moved_marks", "even_marks"),
    "word_order": ("shuffled", "book"),
    "marks_in_shuffled": ("shuffled_words", "shuffled"),
    "matched_words": ("without_matched", "book"),
    "commonest_words": ("without_commonest", "book"),
    "marks_beyond_words": ("words", "without_commonest"),
    "equal_density": ("words", "equal_density"),
    "mark_alone": ("words", "only_mark"),
    "mark_removed": ("without_mark", "book"),
    "twin_removed": ("without_twin", "book"),
    "mark_beyond_twin": ("without_mark", "without_twin"),
}
# A book that lacks a mark is changed by neither adding nor removing it, and counts as 0.
ZERO_IF_ABSENT = ("mark_alone", "mark_removed")
KEYS = ["book", "nodes", "mark", "seed"]


def book_effects(variants: pd.DataFrame) -> pd.DataFrame:
    """A `value` for each effect, book, size, mark and seed."""
    texts = {name: rows[[*KEYS, "aspl"]] for name, rows in variants.groupby("variant")}
    effects = []
    for effect, (first, second) in EFFECTS.items():
        if first in texts and second in texts:
            values = difference(texts[first], texts[second])
            if effect in ZERO_IF_ABSENT:
                every = texts["book"].drop(columns=["mark", "aspl"])
                every = every.merge(values[["mark"]].drop_duplicates(), how="cross")
                values = every.merge(values, how="left").fillna({"value": 0})
            effects.append(values.assign(effect=effect))
    return pd.concat(effects, ignore_index=True)


def difference(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    """Pairs equal marks and seeds. A text with neither is compared with all of the other's."""
    for column, none in (("mark", ""), ("seed", 0)):
        if (second[column] == none).all():
            second = second.drop(columns=column)
        elif (first[column] == none).all():
            first = first.drop(columns=column)
    pairs = first.rename(columns={"aspl": "first"}).merge(second.rename(columns={"aspl": "second"}))
    return pairs[KEYS].assign(value=pairs["first"] - pairs["second"])


def density_series(variants: pd.DataFrame) -> pd.DataFrame:
    """L as `value` at each multiple of the natural number of marks, from none upward."""
    rows = variants[variants["variant"].isin(["words", "book", "density"])]
    return rows.assign(
        factor=rows["factor"].where(rows["variant"] != "words", 0),
        marks_a_word=rows["marks"] / rows["words"],
        value=rows["aspl"],
    )


def changes_of_marks(variants: pd.DataFrame) -> pd.DataFrame:
    """L minus the book's own as `value`, with its marks thinned, added or moved."""
    own = variants[variants["variant"] == "book"].set_index(["book", "nodes"])["aspl"]
    rows = variants[variants["variant"].isin(["density", "moved_marks", "even_marks"])]
    return rows.assign(value=rows["aspl"] - rows.join(own.rename("own"), ["book", "nodes"])["own"])


def over_seeds(values: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """The mean `value`, and `seed_sd`: how far one seed's mean over the books strays from it."""
    by_seed = values.groupby([*keys, "seed"])["value"].mean()
    return by_seed.groupby(keys).agg(value="mean", seed_sd="std").reset_index()
