import zipfile
from itertools import pairwise

import graph_tool
import igraph
import pytest

from running import read_table, snakemake

PROMISED = {
    "networks/sample-ferry/words.edges.tsv": "source target",
    "offsets/sample-ferry/words.tsv.gz": "offset nodes edges distance_sum",
    "curves/sample-ferry/tokens.tsv": "nodes aspl sd offsets",
    "tables/books.tsv": "book mode group language tokens nodes edges aspl aspl_max",
    "tables/punctuation.tsv": "book mark count",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    study = tmp_path_factory.mktemp("sample")
    return study / "results", snakemake(study).output


def test_it_says_that_the_sample_is_model_written(run):
    results, output = run
    assert "resources/books/ is empty" in output
    assert "model-written" in (results / "README.txt").read_text()
    assert set(read_table(results / "tables/books.tsv")["edition"]) == {"model-written sample"}
    assert "WARNING" not in output


@pytest.mark.parametrize("name", PROMISED)
def test_promised_columns(run, name):
    columns = PROMISED[name].split()
    assert list(read_table(run[0] / name))[: len(columns)] == columns


def test_tables_agree_with_igraph_on_the_token_files(run):
    results = run[0]
    punctuation = read_table(results / "tables/punctuation.tsv")
    books = read_table(results / "tables/books.tsv")
    assert len(books) == 16
    for row in books.itertuples():
        tokens = (results / f"tokens/{row.book}.txt").read_text().split()
        marks = dict(punctuation[punctuation["book"] == row.book][["mark", "count"]].to_numpy())
        assert marks == {mark: tokens.count(mark) for mark in ".,!?;:…、¶" if mark in tokens}
        tokens = [token for token in tokens if row.mode == "tokens" or token not in marks]
        graph = igraph.Graph.TupleList(pairwise(tokens)).simplify()
        assert (row.tokens, row.nodes, row.edges) == (len(tokens), graph.vcount(), graph.ecount())
        assert row.tokens >= 2000
        assert row.aspl == pytest.approx(graph.average_path_length(), abs=1e-8)
        stored = graph_tool.load_graph(str(results / f"networks/{row.book}/{row.mode}.gt"))
        assert stored.num_edges() == row.edges


def test_groups_pairs_and_figures(run):
    results = run[0]
    groups = read_table(results / "tables/groups.tsv").groupby(["group", "language"])["books"].max()
    assert groups.to_dict() == {("city", "zh"): 1, ("english", "en"): 2, ("river", "zh"): 1}
    assert len(read_table(results / "tables/translations.tsv")) == 8
    assert read_table(results / "tables/fits.tsv")["note"].str.contains("below 2,000").all()
    for kind, count in {"curves": 15, "networks": 4, "books": 8}.items():
        for suffix in ("pdf", "png"):
            assert len(list(results.glob(f"figures/{kind}/*.{suffix}"))) == count


def test_another_run_draws_the_same_layout(run, tmp_path):
    snakemake(tmp_path, layouts := "results/networks/sample-ferry/layouts.json", "--cores", "1")
    assert (tmp_path / layouts).read_bytes() == (run[0].parent / layouts).read_bytes()


def test_the_run_ends_with_the_report_and_that_is_whole(run, browse):
    results, output = run
    assert f"The report is {results / 'report.html'}" in output
    page = browse(results / "report.html")
    assert "model-written sample" in page.inner_text("header")
    assert page.locator("#claims tbody tr").count() == 32
    assert page.locator("img").count() == 27
    assert "All were equal" in page.inner_text("#check")
    assert read_table(results / "tables/inputs.tsv")["sha256"][0] in page.inner_text("#inputs")
    for link in page.eval_on_selector_all("main a", "all => all.map(a => a.getAttribute('href'))"):
        assert (results / link).exists(), link


def test_snakemakes_own_report_has_categories_and_captions(run):
    study = run[0].parent
    snakemake(study, "--report", study / "own.zip")
    with zipfile.ZipFile(study / "own.zip") as archive:
        html = archive.read("own/report.html").decode()
    for text in ('"Curves"', '"Networks"', '"Books"', '"Tables"', "largest hubs named"):
        assert text in html
