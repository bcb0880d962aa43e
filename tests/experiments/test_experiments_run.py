import pytest

from running import add_book, read_section, read_table, snakemake
from wordpaths.io.records import read_tokens
from wordpaths.io.tables import write_table
from wordpaths.targets.experiments.measuring import Plan, measure_variants, studied_text

BOOK = "sample-orchard"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    study = tmp_path_factory.mktemp("experiments")
    add_book(study, f"en/{BOOK}.txt", "orchard")
    add_book(study, "en/other.txt", "tide-tables")
    done = snakemake(study, "experiments", "--config", f"experiment_books={BOOK}")
    return study / "results", done


def test_it_alters_the_named_book_only_and_needs_no_curves(run):
    _, done = run
    assert "WARNING" not in done.output
    assert done.jobs["check_study"] == done.jobs["run_experiments"] == 1
    assert "measure_offsets" not in done.jobs


def test_the_section_quotes_the_tables_and_lists_every_figure(run):
    folder = run[0] / "experiments"
    section = read_section(folder)
    assert (folder / "report.html").is_file()
    for suffix in ("png", "pdf"):
        listed = {(folder / one["link"]).with_suffix(f".{suffix}") for one in section["figures"]}
        assert listed == set(folder.glob(f"figures/*.{suffix}"))
    size = read_table(folder / "tables/effects.tsv").query("is_main")["nodes"].iloc[0]
    variants = read_table(folder / f"books/{BOOK}/variants.tsv")
    aspl = variants[variants["nodes"] == size].set_index("variant")["aspl"]
    assert (
        f"English: the marks shorten L by {aspl['words'] - aspl['book']:.3f},"
        in section["paragraphs"][1]
    )


def test_another_process_writes_the_same_bytes(run, tmp_path):
    book = studied_text(read_tokens(run[0] / f"tokens/{BOOK}.txt"), True)
    write_table(
        measure_variants(book, Plan.for_book(book, 2000, True, "bitset")), tmp_path / "again"
    )
    assert (tmp_path / "again").read_bytes() == (
        run[0] / f"experiments/books/{BOOK}/variants.tsv"
    ).read_bytes()
