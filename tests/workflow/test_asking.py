"""A study with a question and a split book, through the targets that follow from `all`."""

import hashlib
import re
import zipfile

import pandas as pd
import pytest
from rocrate.rocrate import ROCrate

import wordpaths
from running import add_book, read_section, read_table, snakemake
from wordpaths.targets.deposit.crate import OWN_COLUMN

SHEET = """book,author,year,my genre,nodes,parts
a,Ann,1850,=tale,7,narration; dialogue
b,Bo,1870,sketch,7,
c,Cy,1895,=tale,7,
"""


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    study = tmp_path_factory.mktemp("asking")
    for name, sample in {"a": "ferry", "b": "night-shift", "c": "orchard-zh"}.items():
        add_book(study, f"X/{name}.txt", sample)
    (study / "config").mkdir()
    (study / "config/books.csv").write_text(SHEET)
    (study / "config/config.yaml").write_text("questions: aspl ~ year")
    snakemake(study, "all", "robustness", "atlas", "rolling", "deposit")
    return study


def test_a_question_through_every_target(study, tmp_path):
    """One test, so that one worker runs the study."""
    check_tables(study)
    check_further_targets(study / "results")
    check_deposit(study / "results", tmp_path)
    failed = snakemake(study, "--config", "questions=aspl ~ yaer", succeeds=False)
    assert "Did you mean `year`?" in failed.output
    assert not failed.jobs.keys() & {"tokenize_book", "tabulate_books"}


def check_tables(study):
    opened = wordpaths.open_study(study)
    books = opened.books.set_index("book")
    assert set(books.index) == {"a@narration", "a@dialogue", "b", "c"}
    assert books.loc["a@dialogue", ["title", "my_genre", "nodes_sheet"]].iloc[0].tolist() == [
        "a (dialogue)",
        "=tale",
        "7",
    ]
    (row,) = opened.questions.to_dict("records")
    assert (row["term"], row["books"], row["authors"]) == ("year", 3, 3)
    assert row["left_out"] == "a@dialogue", "too short for the common size"
    assert opened.ask("aspl ~ year")["high"][0] == row["high"]
    assert opened.ask("aspl ~ `My genre`", nodes=100)["term"][0] == "my_genre[T.sketch]"
    assert opened.parts["mode"].tolist() == ["tokens", "words"]
    means = wordpaths.group_means(opened.books, opened.curves)
    assert means["aspl"].tolist() == pytest.approx(opened.groups["aspl"].tolist())
    assert (
        wordpaths.compare(opened.books.assign(group=opened.books["my_genre"]), opened.curves)[
            "first"
        ][0]
        == "=tale"
    )
    methods = (study / "results/submission/methods.tex").read_text()
    references = (study / "results/submission/references.bib").read_text()
    assert "every 100 tokens" in methods
    assert set(re.findall(r"cite{(\w+)}", methods)) == set(re.findall(r"@\w+{(\w+),", references))


def check_further_targets(results):
    robustness = read_table(results / "tables/robustness.tsv").query(
        "finding == 'aspl ~ year: year'"
    )
    assert {"segmenter", "simplify", "marks", "lemmatize", "size"} <= set(robustness["setting"])
    # Chinese has no lemmas, so this is the usual reading from other offsets.
    estimates = robustness.set_index("setting")["estimate"]
    assert estimates["lemmatize"] == pytest.approx(estimates["as set"], abs=2e-3)
    for target in ("robustness", "atlas", "rolling"):
        assert read_section(results / target)["figures"]
    rolling = read_table(results / "rolling/rolling.tsv").query("book == 'b' and mode == 'words'")
    words = [
        one
        for one in (results / "tokens/b.txt").read_text().split()
        if one.isalnum() or len(one) > 1
    ]
    last = rolling.iloc[-1]
    network = wordpaths.build_network(words[last["start"] : last["end"]])
    assert len(network.nodes) == last["nodes"]
    assert wordpaths.average_path_length(network) == pytest.approx(last["aspl"])


def check_deposit(results, folder):
    with zipfile.ZipFile(results / "deposit.zip") as archive:
        archive.extractall(folder)
    names = {entity.id for entity in ROCrate(folder).data_entities}
    assert {"tables/robustness.tsv", "config/config.yaml", "figures/curves/question-1.pdf"} < names
    for line in (folder / "SHA256SUMS").read_text().splitlines():
        checksum, name = line.split("  ")
        assert hashlib.sha256((folder / name).read_bytes()).hexdigest() == checksum
    dictionary = pd.read_csv(folder / "dictionary.tsv", sep="\t")
    assert set(dictionary["column"][dictionary["meaning"] == OWN_COLUMN]) == {
        "my_genre",
        "nodes_sheet",
    }
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert not [path for path in files if "凌晨一点".encode() in path.read_bytes()]
    assert not {path.relative_to(folder).parts[0] for path in files} & {
        "tokens",
        "paragraphs",
        "networks",
    }


def test_a_question_has_growth_curves_measured_and_precision_is_reported(tmp_path):
    for name in ("orchard", "tide-tables", "ferry-en"):
        add_book(tmp_path, f"X/{name}.txt", name)
    settings = ("questions=diameter_effect ~ 1", "precision=0.02", "stride=5")
    done = snakemake(tmp_path, "results/tables/questions.tsv", "--config", *settings)
    assert done.jobs["measure_growth"] == 3
    answer = read_table(tmp_path / "results/tables/questions.tsv").iloc[0]
    growth = pd.concat(map(read_table, tmp_path.glob("results/structure/*/growth.tsv")))
    rows = growth[(growth["measure"] == "diameter") & (growth["nodes"] == answer["nodes"])]
    means = rows.groupby("mode")["mean"].mean()
    assert answer["estimate"] == pytest.approx(means["words"] - means["tokens"], abs=1e-6)
    assert 0 < read_table(tmp_path / "results/tables/curves.tsv")["error"].max() <= 0.02
