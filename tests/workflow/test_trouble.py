import os
import signal
import subprocess
import time
from functools import partial
from pathlib import Path

from filelock import FileLock

from running import add_book, command, launched, read_table, result_bytes, snakemake, study_files


def test_bad_books_cost_the_others_nothing(tmp_path):
    add_book(tmp_path, "X/good.txt", "orchard")
    twins = [add_book(tmp_path, f"{group}/twin.txt", "ferry") for group in "XY"]
    books_folder = tmp_path / "resources/books"
    (books_folder / "X/empty.txt").write_bytes(b"")
    (books_folder / "X/scan.pdf").write_bytes(b"%PDF-1.7\n")
    (tmp_path / "config").mkdir()
    (tmp_path / "config/books.csv").write_text("book,translation_of\ngood,{absent}\n")
    before = result_bytes(books_folder, ".")

    output = snakemake(tmp_path, succeeds=False, command=launched).output
    for name in ("X/empty.txt: ", "X/scan.pdf: ", "Y/twin.txt have the same id", "'{absent}'"):
        assert output.count(name) == 1
    assert len([line for line in output.splitlines() if "% done" not in line]) == 7
    assert "Traceback" not in output
    assert (tmp_path / "results/curves/good/words.tsv").exists()
    assert not (tmp_path / "results/tables").exists()
    assert result_bytes(books_folder, ".") == before

    twins[1].rename(books_folder / "Y/again.txt")
    (tmp_path / "config/books.csv").write_text("book,exclude\nempty,yes\nscan,yes\n")
    done = snakemake(tmp_path, "tokens")
    assert done.jobs["tokenize_book"] == 2
    assert "Excluded by books.tsv: empty, scan" in done.output
    assert "WARNING: resources/books/X/twin.txt: It has much the same text as again" in done.output
    inputs = read_table(tmp_path / "results/tables/inputs.tsv").set_index("book")
    assert (inputs["warning"] != "").to_dict() == {"again": True, "good": False, "twin": True}


def test_a_tiny_book_in_another_language_gets_warnings_and_a_report(tmp_path):
    (tmp_path / "resources/books").mkdir(parents=True)
    (tmp_path / "resources/books/bac.txt").write_text(
        "Le bac de la rivière est en retard, et il pleut."
    )
    output = snakemake(tmp_path).output
    assert "only 11 words" in output
    assert "French, 1 book" in output
    assert "The report is" in output


def test_a_misspelt_setting_is_named(tmp_path):
    output = snakemake(tmp_path, "--config", "strid=5", succeeds=False).output
    assert "there is no setting `strid`" in output
    assert "Traceback" not in output


def test_a_killed_run_resumes_to_the_results_of_a_calm_run_on_one_core(finished, tmp_path):
    add_book(killed := tmp_path, "X/1984.txt", "orchard")
    for sign in (
        "logs/tokenize_book/*.log",
        "networks/1984/*.gt",
        "measurements/1984",
        "offsets/1984/*",
        "figures/curves/.drawn/*.png",
    ):
        with subprocess.Popen(command(killed), start_new_session=True) as run:
            while run.poll() is None and not any((killed / "results").glob(sign)):
                time.sleep(0.005)
            assert run.poll() is None, sign
            os.killpg(run.pid, signal.SIGKILL)
    snakemake(killed)
    assert study_files(killed / "results") == study_files(finished / "results")
    assert not (killed / "results/kept").exists()


def test_a_users_own_folder_loses_nothing(tmp_path):
    add_book(tmp_path, "X/a.txt", "orchard")
    mine = ("README.txt", "report.html", "tokens/notes.txt")
    for name in mine:
        (path := tmp_path / "default" / name).parent.mkdir(exist_ok=True)
        path.write_text("mine")
    run = partial(snakemake, tmp_path, "--config", "results=default", "tokens", command=launched)
    output = run(succeeds=False).output
    assert "would replace default/README.txt, default/report.html, which" in output
    assert "Traceback" not in output
    assert result_bytes(tmp_path / "default", ".") == dict.fromkeys(map(Path, mine), b"mine")

    for name in mine[:2]:
        (tmp_path / "default" / name).unlink()
    run()
    assert sorted(os.listdir(tmp_path / "default/tokens")) == ["a.txt", "notes.txt"]


def test_two_runs_do_not_write_to_one_folder(tmp_path):
    with FileLock(tmp_path / "results/logs/run.lock"):
        assert "another run is writing" in snakemake(tmp_path, succeeds=False).output
    assert not (tmp_path / "results/tokens").exists()
