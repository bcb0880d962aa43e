import shutil

from running import WORKFLOW, add_book, examples_in, read_table, snakemake


def test_the_manuals_snakefile_uses_the_workflow_as_a_module(tmp_path):
    (text,) = examples_in("docs/python.md", "snakemake")
    (tmp_path / "Snakefile").write_text(text)
    (tmp_path / "wordpaths").symlink_to(WORKFLOW)
    add_book(tmp_path, "X/a.txt", "orchard")
    snakemake(tmp_path, root=tmp_path)
    assert read_table(tmp_path / "chosen.tsv")["book"].tolist() == ["a", "a"]
    assert read_table(tmp_path / "paths/curves/a/words.tsv")["offsets"].max() == 2
    assert snakemake(tmp_path, "-n", root=tmp_path).jobs == {}
    shutil.rmtree(tmp_path / ".snakemake")
    add_book(tmp_path, "X/a.txt", "ferry")
    assert "wordpaths_measure_offsets" in snakemake(tmp_path, "-n", root=tmp_path).jobs
