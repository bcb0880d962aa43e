from pathlib import Path

from running import add_book, result_bytes, snakemake

# As release 0.1.0 (709c9c9) named them, after all of its targets.
FORMAT_1 = Path(__file__).with_name("format-1-files.txt").read_text().splitlines()
OWN = ("notes.txt", "figures/curves/for-the-talk.png", "tables/mine.tsv", "tokens/mine.txt")


def test_a_study_of_format_1_reruns_and_keeps_its_results_whole(tmp_path):
    add_book(tmp_path, "X/sample-ferry.txt", "ferry")
    results = tmp_path / "results"
    old = {Path(name): name.encode() for name in FORMAT_1}
    old[Path("study.json")] = b'[{"book": "sample-ferry"}]'
    own = dict.fromkeys(map(Path, OWN), b"my own")
    for name, data in (old | own).items():
        (results / name).parent.mkdir(parents=True, exist_ok=True)
        (results / name).write_bytes(data)

    assert "earlier release are now in results/kept/" in snakemake(tmp_path, "tokens").output
    assert result_bytes(results / "kept", ".") == old
    assert {name: (results / name).read_bytes() for name in own} == own
    assert "渡" in (results / "tokens/sample-ferry.txt").read_text()
    assert not (results / "report.html").exists()
    assert snakemake(tmp_path, "tokens", "-n").jobs == {}
