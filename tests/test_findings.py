import pandas as pd
import pytest

from examples import evidence_of
from running import ROOT
from wordpaths.io.tables import write_table
from wordpaths.targets.paper.analysis import claims_table
from wordpaths.targets.paper.comparisons import comparison_tables


@pytest.fixture
def findings(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return __import__("findings")


def test_only_the_marked_blocks_are_rewritten(findings):
    page = "Kept.\n<!-- findings: a -->\nstale\n<!-- end -->\nKept too.\n"
    new = findings.rewritten(page, {"a": r"fresh \1"})
    assert new == page.replace("stale", "\nfresh \\1\n")
    with pytest.raises(ValueError, match="'b'"):
        findings.rewritten(page, {"a": "", "b": ""})


def test_the_readme_gets_the_studys_own_numbers(findings, tmp_path):
    specs = {f"z{index}": {"rise": rise} for index, rise in enumerate((0.9, 1, 1.1))}
    study = evidence_of(**specs, e={"language": "en", "rise": 0.25})
    intervals, comparisons = comparison_tables(study.books, study.curves)
    for name, table in {
        "tables/books.tsv": study.books,
        "tables/intervals.tsv": intervals,
        "tables/comparisons.tsv": comparisons,
        "tables/claims.tsv": claims_table(study),
        "offsets/z0/tokens.tsv.gz": pd.DataFrame({"offset": [0, 2000, 4000]}),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        write_table(table, tmp_path / name)
    readme = (ROOT / "README.md").read_text("utf-8")
    page = findings.rewritten(readme, findings.readme_blocks(tmp_path) | {"atlas": ""})
    assert "at a stride of 2,000" in page
    assert (
        "| rise without marks | 1.00 (0.75 to 1.25) | 0.25 (one book) | 0.75 (one book) |" in page
    )
