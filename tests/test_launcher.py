import re
import subprocess
from importlib.metadata import distributions

import pytest
import yaml

from running import ROOT

# Stands in for micromamba: makes the prefix, with a `python` that prints its arguments.
INSTALLER = """#!/bin/sh
echo "$@" >> "$WORDPATHS_CACHE/calls"
test -e "$4/bin" && exit 9
/bin/mkdir -p "$4/bin"
test -n "$INTERRUPT" && exit 1
printf '#!/bin/sh\\necho "$@"\\nexit 3\\n' > "$4/bin/python"
/bin/chmod +x "$4/bin/python"
"""


@pytest.fixture(params=["3.14", "3.15"])
def launch(request, tmp_path):
    installer = tmp_path / "micromamba"
    installer.write_text(INSTALLER)
    installer.chmod(0o755)
    python = python_of(request.param)

    def launch(*arguments, **variables):
        variables = {"PATH": str(tmp_path), "WORDPATHS_CACHE": str(tmp_path)} | variables
        # -S leaves only the standard library.
        command = [python, "-S", ROOT / "run", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    return launch


def python_of(version):
    """The interpreter itself, since a version manager's shim needs the PATH."""
    ask = f"cd / && python{version} -c 'import sys; print(sys.executable)'"
    found = subprocess.run(ask, shell=True, capture_output=True, text=True).stdout.strip()
    return found or pytest.skip(f"needs python{version} on PATH")


def test_an_interrupted_build_is_made_again_and_a_finished_one_is_kept(launch, tmp_path):
    assert "could not be built" in launch(INTERRUPT="1").stderr
    done = launch("--config", "stride=5")
    assert done.stdout.endswith("wordpaths.pipeline.arguments --config stride=5\n")
    assert done.returncode == 3
    assert launch("exec", "python", "a b").stdout == "a b\n"
    calls = (tmp_path / "calls").read_text().splitlines()
    assert ["--file" in call for call in calls] == [True, True, False]
    assert all("--override-channels --channel conda-forge" in call for call in calls)


def test_a_cache_that_cannot_be_written_is_named(launch, tmp_path):
    error = launch(WORDPATHS_CACHE=str(tmp_path / "micromamba")).stderr
    assert "cannot be written (Not a directory). Set WORDPATHS_CACHE" in error


def test_help_builds_nothing(launch, tmp_path):
    assert "Usage" in launch("--help").stdout
    assert not (tmp_path / "calls").exists()


def pins(name):
    *conda, pip = yaml.safe_load((ROOT / "envs" / name).read_text())["dependencies"]
    return {re.sub(r"\[.*]", "", pin) for pin in (*conda, *pip["pip"])}


def test_every_package_is_pinned_and_both_lists_agree():
    full = pins("wordpaths.linux-64.yaml")
    assert pins("wordpaths.yaml") < full
    assert all(re.fullmatch(r"[\w.-]+==?[\w.]+", pin) for pin in full)
    direct, tools = (
        set((ROOT / "envs" / name).read_text().splitlines()[1:])
        for name in ("tools.in", "tools.txt")
    )
    assert direct < tools
    assert tools.isdisjoint(full)


def test_building_the_environment_needs_no_compiler():
    from_pypi = [one for one in distributions() if one.read_text("INSTALLER") == "pip\n"]
    assert "snakemake" in {one.name for one in from_pypi}
    # A wheel from PyPI is tagged manylinux, and one that pip compiled is not.
    assert [one.name for one in from_pypi if "-linux_" in one.read_text("WHEEL")] == []
