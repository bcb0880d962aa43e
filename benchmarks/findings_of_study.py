"""What the README and the page on validation say of the default run."""

from pathlib import Path

import pandas as pd

from markup import block, number, paragraph, table, with_interval
from wordpaths.io.tables import read_table, rows_of
from wordpaths.plotting.captions import left_out_of, naming
from wordpaths.stats.asymptotes import WEIGHTINGS
from wordpaths.stats.model import fit_model
from wordpaths.stats.verdicts import AGREES, DIFFERS, UNDECIDED
from wordpaths.study.table import averaged_books, translation_pairs
from wordpaths.targets.paper import TEXT_COLUMNS

QUANTITIES = {"tokens": "L with marks", "words": "L without marks", "effect": "rise without marks"}
FITTED_BOOK = "david-copperfield"
FITTED_ENDS = (1000, 3162, 10_000)


def read(results: Path, name: str) -> pd.DataFrame:
    return read_table(results / f"tables/{name}.tsv", TEXT_COLUMNS)


def readme_blocks(results: Path) -> dict[str, str]:
    return {
        "results": block(
            paragraph(protocol(results), "Brackets hold 95% intervals over authors."),
            languages(results),
            paragraph(tally(read(results, "claims")), "[Validation](docs/validation.md) has each."),
        )
    }


def validation_blocks(results: Path) -> dict[str, str]:
    claims, checked = read(results, "claims"), read(results, "checks").sum(numeric_only=True)
    return {
        "study": paragraph(protocol(results), composition(read(results, "books"))),
        "languages": languages(results),
        "groups": groups(results),
        "claims": block(paragraph(tally(claims)), claims_table(claims)),
        "asymptotes": asymptotes(results),
        "engine": paragraph(
            f"In this study graph-tool measured {checked['networks']:,} growing networks again,",
            f"and the distances from {checked['book_sources']:,} nodes of the whole-book networks.",
        ),
    }


def protocol(results: Path) -> str:
    books = read(results, "books")
    longest = books["book"][books["tokens"].idxmax()]
    offsets = read_table(results / f"offsets/{longest}/tokens.tsv.gz")["offset"]
    stride = offsets[offsets > 0].min()
    return f"These are {books['book'].nunique()} books, at a stride of {stride:,}."


def composition(books: pd.DataFrame) -> str:
    counts = averaged_books(books).groupby("group")["book"].nunique()
    listed = ", ".join(f"{count} in `{group}`" for group, count in counts.items())
    return f"Originals: {listed}. Translation pairs: {len(translation_pairs(books))}."


def left_out(rows: pd.DataFrame) -> str:
    return paragraph(naming("Too short to count", (f"`{book}`" for book in left_out_of(rows))))


def languages(results: Path) -> str:
    tests = rows_of(read(results, "comparisons"), kind="language", first="zh", second="en")
    size = tests["nodes"][tests["is_main"]].iloc[0]
    gaps = tests[tests["is_main"]].set_index("quantity")
    means = rows_of(read(results, "intervals").query("is_main"), kind="language")
    sides = [rows_of(means, name=code).set_index("quantity") for code in ("zh", "en")]
    header = [
        f"{name}, {side['books'].min()} books by {side['authors'].min()} authors"
        for name, side in zip(("Chinese", "English"), sides, strict=True)
    ]
    rows = (
        [
            name,
            *(with_interval(side.loc[quantity], "mean") for side in sides),
            with_interval(gaps.loc[quantity], "difference"),
        ]
        for quantity, name in QUANTITIES.items()
    )
    return block(table([f"at {size:,} nodes", *header, "difference"], rows), left_out(gaps))


def groups(results: Path) -> str:
    means = rows_of(read(results, "intervals").query("is_main"), kind="group")
    fits = rows_of(read(results, "fits"), kind="group").set_index(["name", "language", "mode"])
    rows = []
    for _, mean in means.iterrows():
        fit = fits.loc[mean["name"], mean["language"], mean["quantity"]]
        low, high = (number(fit[f"common_asymptote_{end}"]) for end in ("low", "high"))
        limit = fit["common_note"] or f"{number(fit['common_asymptote'])} ({low}–{high})"
        rows.append(
            [mean["name"], mean["quantity"], mean["books"], with_interval(mean, "mean"), limit]
        )
    size = f"{means['nodes'].iloc[0]:,}"
    header = ["group", "mode", "books", f"L({size})", f"1/α up to N = {size} (range over weights)"]
    return block(table(header, rows), left_out(means))


def tally(claims: pd.DataFrame) -> str:
    count = claims["verdict"].tolist().count
    untested = ((claims["verdict"] == UNDECIDED) & (claims["unit"] == "")).sum()
    return (
        f"Of {len(claims)} claims of the paper, these books agree with {count(AGREES)}, differ on "
        f"{count(DIFFERS)} and leave {count(UNDECIDED)} undecided, {untested} of them for lack of "
        "the books that an interval needs."
    )


def claims_table(claims: pd.DataFrame) -> str:
    rows = (
        [
            row.claim,
            "<br>".join(
                filter(None, [row.study, row.note, row.left_out and f"left out: {row.left_out}"])
            ),
            row.verdict,
        ]
        for row in claims.itertuples()
    )
    return table(["claim", "these books", "verdict"], rows)


def asymptotes(results: Path) -> str:
    curve = rows_of(read(results, "curves"), book=FITTED_BOOK, mode="tokens")
    exponents, rows = sorted(WEIGHTINGS.values()), []
    for last in (*FITTED_ENDS, curve["nodes"].max()):
        nodes, aspl = curve[curve["nodes"] <= last][["nodes", "aspl"]].to_numpy().T
        limits = (1 / fit_model(nodes, aspl, exponent).alpha for exponent in exponents)
        rows.append([f"{last:,}", number(aspl[-1]), *map(number, limits)])
    header = ["fitted up to N", "L there", *(f"1/α at e = {one:g}" for one in exponents)]
    return table(header, rows)
