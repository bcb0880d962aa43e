from itertools import pairwise

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from examples import structure_of
from running import add_book, read_section, read_table, snakemake
from wordpaths.io.records import read_tokens
from wordpaths.io.tables import stack_each, write_table
from wordpaths.paths.betweenness import check_betweenness
from wordpaths.plotting.style import save_figures
from wordpaths.targets.structure.cooccurrence import Cooccurrences
from wordpaths.targets.structure.growing import growth_table
from wordpaths.targets.structure.mesoscopic import mesoscopic_tables
from wordpaths.targets.structure.preparing import Prepared
from wordpaths.targets.structure.section import structure_section
from wordpaths.targets.structure.significance import triad_tables
from wordpaths.targets.structure.tables import study_tables
from wordpaths.text.marks import MODES

SHEET = "book\ttitle\ttranslation_of\nfigures\t渡口 $x$\t\n1984\t\tfigures\n"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """A pair with ids that could be taken for a folder and a number."""
    study = tmp_path_factory.mktemp("structure")
    add_book(study, "a/figures.txt", "ferry")
    translation = add_book(study, "b/1984.txt", "ferry-en")
    translation.write_text(translation.read_text("utf-8") + "\nNan null 007.\n", "utf-8")
    (study / "config").mkdir()
    (study / "config/books.tsv").write_text(SHEET, "utf-8")
    done = snakemake(study, "structure", "graphml")
    assert "WARNING" not in done.output
    assert "measure_offsets" not in done.jobs
    return study


def table(study, name):
    return read_table(study / f"results/structure/{name}.tsv")


def test_promised_columns(study):
    nodes, triads = table(study, "1984/nodes"), table(study, "1984/triads")
    assert list(nodes)[:5] == ["mode", "token", "degree", "pagerank", "betweenness"]
    assert list(triads)[:5] == ["mode", "triad", "count", "z", "profile"]
    growth = table(study, "1984/growth")
    assert list(growth)[:6] == ["mode", "measure", "nodes", "mean", "sd", "offsets"]
    graph = nx.read_graphml(study / "results/structure/1984/words.graphml.gz")
    degrees = {node["label"]: node["degree"] for node in graph.nodes.values()}
    assert degrees == nodes.query("mode == 'words'").set_index("token")["degree"].to_dict()
    assert {"nan", "null", "007"} < set(nodes["token"])
    assert {"021D", "201"} < set(triads["triad"])


def test_effects_are_differences_between_the_token_files_networks(study):
    def transitivity(book, marks):
        tokens = read_tokens(study / f"results/tokens/{book}.txt")
        kept = [token for token in tokens if marks or token not in ".,!?;:…、¶"]
        return nx.transitivity(nx.Graph(pair for pair in pairwise(kept) if pair[0] != pair[1]))

    def row(name, query):
        return table(study, f"all+books/{name}").query(f"measure == 'transitivity' and {query}")

    original = transitivity("figures", marks=True)
    punctuation = original - transitivity("figures", marks=False)
    translation = transitivity("1984", marks=True) - original
    effect = row("punctuation_effects", "book == 'figures'")
    assert effect["difference"].item() == pytest.approx(punctuation)
    # The translation is not among its language's books.
    summary = row("punctuation_summary", "books > 0")
    assert summary["median_difference"].item() == pytest.approx(punctuation)
    assert summary["mean_difference"].item() == pytest.approx(punctuation, abs=1e-6)
    assert summary["note"].item() == "no interval: there is one book only"
    effect = row("translation_effects", "mode == 'tokens'")
    assert effect["difference"].item() == pytest.approx(translation)


def test_the_correlation_of_two_profiles(study):
    profiles = (table(study, f"{book}/triads")["profile"][-13:] for book in ("figures", "1984"))
    rows = table(study, "all+books/triad_correlations").query("mode == 'words'")
    expected = np.corrcoef(*profiles).ravel().tolist()
    assert rows["correlation"].tolist() == pytest.approx(expected)


def test_another_process_gets_the_same_bytes(study, tmp_path):
    text = Cooccurrences.from_tokens(read_tokens(study / "results/tokens/1984.txt"), 1)
    tables = structure_of(text, []) | triad_tables(text)
    for name in ("nodes", "small_world", "clustering", "triads"):
        tables[name].insert(0, "mode", "tokens")
        write_table(tables[name], tmp_path / name)
        written = (study / f"results/structure/1984/{name}.tsv").read_bytes()
        assert written.startswith((tmp_path / name).read_bytes())


def test_the_section_has_its_files_and_states_the_tables_numbers(study):
    folder = study / "results/structure"
    section = read_section(folder)
    assert len(section["figures"]) == 11
    paragraphs = section["paragraphs"]
    rows = table(study, "all+books/small_world").query("mode == 'words' and network == 'full'")
    assert f"L is {rows['aspl'].min():.2f} to {rows['aspl'].max():.2f}," in " ".join(paragraphs)
    assert any("From 渡口 $x$ to its translation 1984" in text for text in paragraphs)


def test_a_stop_word_list_leaves_the_tokens_alone(study):
    (study / "list.txt").write_text("river")
    jobs = snakemake(study, "structure", "--dry-run", "--config", "stopwords=list.txt").jobs
    assert jobs["prepare_tokens"] == jobs["measure_structure"] == jobs["profile_triads"] == 2
    assert "tokenize_book" not in jobs


@pytest.mark.filterwarnings("error")
def test_a_study_of_two_words(tmp_path):
    text = Cooccurrences.from_tokens(["hello", "world"], 2)
    tables = stack_each(dict.fromkeys(MODES, structure_of(text, []) | triad_tables(text)), "mode")
    tables |= mesoscopic_tables(Prepared(["hello", "world"], [0], []))
    tables["growth"] = growth_table(["hello", "world"])
    tables["checks"] = pd.DataFrame([check_betweenness(2, text.edges.pairs)])
    facts = {"book": "b", "title": "B", "group": "g", "language": "en", "translation_of": ""}
    facts |= {"translator": "", "author": ""}
    tables = study_tables(pd.DataFrame([facts]), stack_each({"b": tables}, "book"))
    for name, one in tables.items():
        write_table(one, tmp_path / name)
        tables[name] = read_table(tmp_path / name)
    settings = {"window": 2, "remove_stopwords": False, "lemmatize": False}
    section = structure_section(tables, settings, {})
    save_figures(section.figures, tmp_path, section.users_texts, is_sample=True)
    assert len(section.figures) == 5
    assert "L is 1.00, against 1.00" in " ".join(section.paragraphs)
    assert "nan" not in " ".join(section.paragraphs)
