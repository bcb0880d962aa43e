import shutil
import subprocess
import sys

import pytest

from running import ROOT, add_book, copy_workflow, examples_in, result_bytes, users_variables


def call(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=users_variables(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed."""
    folder = copy_workflow(tmp_path_factory.mktemp("repository"))
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    for words in (
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.org commit -m all",
    ):
        call("git", *words.split(), cwd=folder)
    return folder


def install(folder, *requirement):
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    call(sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", *requirement)
    return folder / "bin"


def test_the_wheel_runs_a_study_and_the_manuals_python_with_pypi_alone(repository, tmp_path):
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=repository)
    programs = install(tmp_path / "venv", "--no-compile", next(tmp_path.glob("*.whl")), "networkx")
    call(programs / "wordpaths", "init", study := tmp_path / "study")
    package = next(tmp_path.glob("venv/lib/*/site-packages/wordpaths"))
    installed = result_bytes(package, "workflow")

    (study / "config/config.yaml").write_text("stride: 1000\n")
    call(programs / "wordpaths", "init", study)
    book = add_book(study, "X/a.txt", "ferry")
    call(programs / "wordpaths", "curves", cwd=study)
    curve = (study / "results/curves/a/words.tsv").read_text()
    assert curve.splitlines()[1].startswith("2\t1\t0\t3\t"), "three offsets: init kept the stride"
    assert result_bytes(package, "workflow") == installed

    code = "\n".join(examples_in("docs/python.md", "python") + examples_in("README.md", "python"))
    shutil.copy(book, tmp_path / "book.txt")
    call(programs / "python", "-c", code, cwd=tmp_path)
    assert (tmp_path / "curves.pdf").exists()


def test_installing_from_git_gives_the_same_command(repository, tmp_path):
    programs = install(tmp_path / "venv", "--no-deps", f"git+{repository.as_uri()}")
    assert call(programs / "wordpaths", "--version").startswith("wordpaths 0.")
    assert "wordpaths init STUDY" in call(programs / "wordpaths", "--help")
    plan = call(programs / "wordpaths", "--dry-run", cwd=tmp_path)
    assert "site-packages/wordpaths/workflow/Snakefile" in plan
    assert "results/tokens/sample-ferry.txt" in plan
