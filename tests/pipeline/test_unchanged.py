import os

import pytest

from wordpaths.pipeline.unchanged import Stamp


@pytest.fixture
def stamp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("results/logs/job.log", "results/tables/books.tsv", "a.book/1.txt"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("one")

    def stamp(*arguments, study="settings"):
        monkeypatch.setattr("sys.argv", ["snakemake", "--cores", "2", *arguments])
        return Stamp(tmp_path / "results", study, [tmp_path / "a.book"])

    assert not stamp().holds()
    stamp().save()
    assert stamp().holds()
    return stamp


@pytest.mark.parametrize("name", ["results/tables/books.tsv", "a.book/1.txt"])
def test_an_edit_that_keeps_size_and_date_shows(stamp, tmp_path, name):
    before = (path := tmp_path / name).stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:  # the clock has ticks
        path.write_text("two")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not stamp().holds()


def test_a_deleted_result_other_settings_or_another_target_need_a_plan(stamp, tmp_path):
    assert not stamp("structure").holds()
    assert not stamp(study="other").holds()
    (tmp_path / "results/tables/books.tsv").unlink()
    assert not stamp().holds()


@pytest.mark.parametrize("option", ["--forceall", "-F", "-n", "--report=r.zip", "--touch"])
def test_other_options_always_get_a_plan(stamp, option):
    stamp(option).save()
    assert not stamp(option).holds()


def test_an_edit_during_the_run_shows(stamp, tmp_path):
    running = stamp()
    (tmp_path / "a.book/2.txt").write_text("new")
    running.save()
    assert not stamp().holds()
