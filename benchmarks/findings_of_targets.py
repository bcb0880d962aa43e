"""What the page on validation says of structure and authorship."""

from pathlib import Path

from markup import block, number, table
from wordpaths.io.tables import read_table, rows_of
from wordpaths.plotting.style import MODE_NAMES
from wordpaths.targets.authorship.model import METHODS
from wordpaths.targets.authorship.trials import WHOLE
from wordpaths.text.languages.codes import language_name

MEASURES = {
    "aspl": "L",
    "mean_local_clustering": "mean local clustering",
    "modularity": "modularity",
    "small_world_index": "small-world index",
    "small_world_index_same_degrees": "the same, against equal degrees",
}
LENGTHS = {WHOLE: "whole books", "2000": "2,000 tokens"}


def structure(results: Path) -> str:
    summary = read_table(results / "structure/all+books/punctuation_summary.tsv")
    rows = (
        [
            f"{language_name(str(code))}, {name}",
            *map(number, own.set_index("measure").loc[list(MEASURES), f"median_{mode}"]),
        ]
        for code, own in summary.groupby("language")
        for mode, name in MODE_NAMES.items()
    )
    return table(["median of the originals", *MEASURES.values()], rows)


def authorship(studies: dict[str, Path]) -> str:
    errors, rejected = [], []
    for study, results in studies.items():
        accuracy, rejections = (
            read_table(results / f"authorship/{name}.tsv", ["length"])
            for name in ("accuracy", "rejections")
        )
        for code, own in accuracy.groupby("language"):
            books = f"{study}, {language_name(str(code))}"
            for length, name in LENGTHS.items():
                scores = rows_of(own, length=length).set_index("method").loc[list(METHODS)]
                wrong = scores["trials"] - scores["correct"]
                errors.append([books, name, *(f"{n:,}" for n in (scores["trials"].max(), *wrong))])
            whole = rows_of(rejections, language=str(code), length=WHOLE).set_index("held_out")
            counts = whole.loc[["author", "book"]].itertuples()
            rejected.append([books, *(f"{one.rejected} of {one.trials}" for one in counts)])
    return block(
        table(["books", "length", "trials", *(f"`{name}`" for name in METHODS)], errors),
        table(['"none of these"', "rightly, for an outsider", "wrongly"], rejected),
    )
