"""The command line: `./run` in a checkout, and `wordpaths` once installed."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from wordpaths import __version__
from wordpaths.cli.environment import ensure_environment, ensure_tools, tools_folder
from wordpaths.errors import InputError
from wordpaths.installing import is_built, isolated_variables
from wordpaths.locations import environment_file, is_installed, workflow_root

USAGE = """\
Usage: {name} [TARGET] [SNAKEMAKE ARGS]   run the study in this folder, on all cores
       {name} init STUDY                  make the folder of a new study
       {name} exec COMMAND...             run any command inside the environment
       {name} test [PYTEST ARGS]          run the linters and the tests, in a checkout

Targets: all (the default: the paper and its report), tokens, curves, fetch,
         robustness, atlas, rolling, experiments, structure, graphml, authorship, deposit
Often used: --directory STUDY, --config stride=2000, --dry-run, --cores 4, --verbose
All of Snakemake's options: {name} exec snakemake --help"""
SNAKEMAKE = ("python", "-P", "-m", "wordpaths.pipeline.arguments")
CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports",
    "snakefmt --check Snakefile rules",
    "snakemake --lint",
)


def main() -> NoReturn:
    try:
        sys.exit(launch(sys.argv[1:]))
    except (InputError, OSError) as error:
        sys.exit(f"wordpaths: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def launch(arguments: list[str]) -> int:
    verb, *rest = arguments or [""]
    usage = USAGE.format(name=command_name())
    asks_help = verb != "exec" and not {"-h", "--help"}.isdisjoint(arguments)
    if asks_help or verb == "--version":
        print(usage if asks_help else f"wordpaths {__version__}")
        return 0
    if (verb == "exec" and not rest) or (verb == "init" and len(rest) != 1):
        raise InputError(f"{verb} needs one more word.\n{usage}")
    if verb == "init":
        print(init_study(Path(rest[0])))
        return 0
    if verb == "test" and is_installed():
        raise InputError("The tests are not installed. Run ./run test in a checkout.")
    environment, pins = ensure_environment(environment_file()), workflow_root() / "envs/tools.txt"
    if verb == "test":
        return run_tests(rest, activated(environment, ensure_tools(environment, pins)))
    if verb != "exec":
        return os.execvpe(SNAKEMAKE[0], [*SNAKEMAKE, *arguments], activated(environment))
    tools = tools_folder(environment, pins)
    variables = activated(environment, tools) if is_built(tools) else activated(environment)
    return os.execvpe(rest[0], rest, variables)


def command_name() -> str:
    return "wordpaths" if is_installed() else "./run"


def activated(prefix: Path, *layers: Path) -> dict[str, str]:
    programs = [str(folder / "bin") for folder in (*layers, prefix)]
    return {
        **isolated_variables(),
        **({"PYTHONDONTWRITEBYTECODE": "1"} if is_installed() else {}),
        "PATH": os.pathsep.join([*programs, os.environ.get("PATH", os.defpath)]),
        "CONDA_PREFIX": str(prefix),
        "PYTHONPATH": str(workflow_root() / "scripts"),
    }


def run_tests(pytest_arguments: list[str], variables: dict[str, str]) -> int:
    commands = [
        *map(str.split, CHECKS),
        ["pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", *pytest_arguments],
    ]
    for command in commands:
        print("+", *command, flush=True)
        if status := subprocess.call(command, env=variables, cwd=workflow_root()):
            return status
    return 0


COPIED = (
    "config/config.yaml",
    "config/books.tsv",
    "profiles/slurm/config.yaml",
)


def init_study(folder: Path) -> str:
    """Adds what the folder lacks, and says what to do next. It replaces nothing."""
    (folder / "resources/books").mkdir(parents=True, exist_ok=True)
    for name in COPIED:
        if not (path := folder / name).exists() and not path.is_symlink():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(workflow_root() / name, path)
    return (
        f"Put books in {folder / 'resources/books'}/<group>/. The settings are in "
        f"{folder / 'config'}/.\nThen run: {command_name()} --directory {shlex.quote(str(folder))}"
    )
