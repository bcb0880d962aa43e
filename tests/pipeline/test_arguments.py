import os
import shlex
import subprocess
from types import SimpleNamespace

import pytest
from snakemake_interface_executor_plugins.utils import format_cli_arg

from running import ROOT
from wordpaths.pipeline.arguments import command_line_settings, parse
from wordpaths.study.settings import load_settings


@pytest.fixture(autouse=True)
def empty_study(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parsed(line):
    return parse(shlex.split(line))[1]


@pytest.mark.parametrize(
    ("line", "cores"),
    [
        ("", os.process_cpu_count()),
        ("--executor local", os.process_cpu_count()),
        ("-c 1", 1),
        ("-e slurm -j 9", None),
        ("--executor=slurm", None),
        (f"--profile {ROOT}/profiles/slurm", None),
    ],
)
def test_only_a_local_run_gets_all_cores(line, cores):
    assert parsed(line).cores == cores


def test_targets_can_follow_the_settings():
    args = parsed("--config stride=5 results=all tokens curves")
    assert (args.config, args.targets) == (["stride=5", "results=all"], ["tokens", "curves"])


@pytest.mark.parametrize("name", ["all", "max", "long", "2024-11", "cpu,all"])
def test_a_partition_is_a_name_and_not_python(name):
    resources = parsed(f"--default-resources slurm_partition={name}").default_resources
    assert eval(resources["slurm_partition"].raw) == name


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("results", "007", "007"),
        ("results", "2024.10", "2024.10"),
        ("results", "True", "True"),
        ("group_by", "null", None),
        ("group_by", "no", "no"),
        ("drawn_books", "007", ["007"]),
        ("drawn_books", "[007, 1e3]", ["007", "1e3"]),
        ("simplify", "false", False),
        ("stride", "2000", 2000),
    ],
)
def test_a_value_means_the_same_in_the_file_and_on_the_command_line(tmp_path, name, text, value):
    typed = command_line_settings(SimpleNamespace(config_args=[f"{name}={text}"]))
    assert load_settings(typed)[name] == value
    (tmp_path / "config").mkdir()
    (tmp_path / "config/config.yaml").write_text(f"{name}: {text}\n")
    assert load_settings({})[name] == value


def test_settings_reach_a_clusters_job_unchanged():
    settings = SimpleNamespace(config_args=[r"""drop_patterns=['第\d+页$HOME', '"`a`\\']"""])
    expected = {"drop_patterns": [r"第\d+页$HOME", r'"`a`\\']}
    for _ in ("sbatch", "srun"):
        assert command_line_settings(settings) == expected
        line = format_cli_arg("--config", settings.config_args)
        words = subprocess.check_output(f"printf '%s\n' {line}", shell=True, text=True)
        settings = SimpleNamespace(config_args=words.splitlines()[1:])
    assert command_line_settings(settings) == expected
