import shutil

from authorship.made_up import tokens_by
from running import add_book, read_section, read_table, result_bytes, snakemake

# Names that would be a number, a missing value, a formula or mathematics.
BOOKS = {"1984": ("NA", 0), "nan": ("na", 0), "b0": ("=$x^$", 1), "b1": ("=$x^$", 1), "x": ("", 1)}


def test_the_target(tmp_path):
    add_book(tmp_path, "G/chinese.txt", "ferry")
    for seed, (book, (_, style)) in enumerate(BOOKS.items()):
        text = " ".join(tokens_by(style, 1800, seed)).replace(" .", ".").replace(" ,", ",")
        (tmp_path / f"resources/books/G/{book}.txt").write_text(text)
    (tmp_path / "config").mkdir()
    rows = (f"{book}\t{author}\ten\n" for book, (author, _) in BOOKS.items())
    (tmp_path / "config/books.tsv").write_text("book\tauthor\tlanguage\n" + "".join(rows))

    done = snakemake(tmp_path, "authorship", "--config", "segmenter=characters")
    assert "WARNING: Chinese is left out of authorship" in done.output
    assert not {"build_networks", "measure_offsets"} & set(done.jobs)
    folder = tmp_path / "results/authorship"
    tests = read_table(folder / "leave_one_out.tsv").query("method == 'combined'")
    assert tests["predicted"].tolist() == ["NA", "=$x^$", "=$x^$", "NA"]
    assert read_table(folder / "answers.tsv")["predicted"].tolist() == ["=$x^$"]
    section = read_section(folder)
    assert section["paragraphs"][0].startswith("x is undecided. The best fit is =$x^$")
    assert len(section["figures"]) == 6
    assert "The best fit is" in (folder / "report.html").read_text()
    assert "\nx is undecided. The best fit is =$x^$" in done.output

    first = result_bytes(folder, ".")
    shutil.rmtree(folder)
    snakemake(tmp_path, "attribute_books", "--cores", "1", "--config", "segmenter=characters")
    again = result_bytes(folder, ".")
    assert len(again) == 16
    assert again == {path: first[path] for path in again}
