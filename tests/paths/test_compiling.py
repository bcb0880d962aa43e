import shutil
import subprocess
import sys

from running import ROOT
from wordpaths.paths.compiling import kernel

SOURCE = """
from wordpaths.paths.compiling import kernel

@kernel("i8(i8)")
def doubled(number):
    return 2 * number

print(doubled(21), sum(doubled.stats.cache_hits.values()))
"""


def test_a_copy_of_the_source_loads_what_was_compiled_and_a_changed_one_does_not(
    tmp_path, monkeypatch
):
    def run(folder):
        return subprocess.check_output([sys.executable, folder / "kernel.py"], text=True).split()

    monkeypatch.setenv("WORDPATHS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "scripts"))
    (first := tmp_path / "first").mkdir()
    (first / "kernel.py").write_text(SOURCE)
    assert run(first) == ["42", "0"]
    copy = shutil.copytree(first, tmp_path / "copy")
    assert run(copy) == ["42", "1"]
    (copy / "called_by_the_kernel.py").write_text("CHANGED = True")
    assert run(copy) == ["42", "0"]


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, monkeypatch, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORDPATHS_CACHE", str(tmp_path / "file/cache"))  # not even root can make it
    assert kernel("i8(i8)")(lambda number: 2 * number)(21) == 42
    assert "cannot be written (Not a directory). Set WORDPATHS_CACHE" in caplog.text
