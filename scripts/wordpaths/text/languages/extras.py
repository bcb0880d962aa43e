"""Large dictionaries, which are installed only when a book first needs one."""

import hashlib
import importlib
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import ModuleType

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder

# By the module that is imported: what it is to the user, and every package that it needs.
EXTRAS = {
    "sudachipy": ("the Japanese dictionary", "sudachipy==0.7.0 sudachidict-core==20261015"),
    "icu4py": ("ICU's dictionaries", "icu4py==1.2.0"),
    "simplemma": ("the dictionaries of lemmas", "simplemma==2.0.0"),
    "kiwipiepy": ("the Korean analyser", "kiwipiepy==0.24.1 kiwipiepy-model==0.24.0"),
}


def imported(module: str) -> ModuleType:
    if (folder := str(install(module.partition(".")[0]))) not in sys.path:
        sys.path.insert(0, folder)
    return importlib.import_module(module)


def install(extra: str) -> Path:
    from wordpaths.installing import built_once, isolated_variables  # not on Windows

    what, pins = EXTRAS[extra]

    def build(folder: Path) -> None:
        if "SLURM_JOB_ID" in os.environ:
            raise InputError(
                f"a book needs {what}, which is never installed from a compute node. On the login "
                f"node, run `./run exec python -m wordpaths.text.languages.extras {extra}` once."
            )
        options = ["--quiet", "--no-deps", "--disable-pip-version-check", "--target", str(folder)]
        command = [sys.executable, "-m", "pip", "install", *options, *pins.split()]
        done = subprocess.run(command, env=isolated_variables(), capture_output=True, text=True)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise InputError(
                f"a book needs {what}, which pip could not install ({cause}). "
                "Check the network and the free disk space, then run the same command again."
            )

    digest = hashlib.sha256(f"{pins} {sysconfig.get_config_var('SOABI')}".encode()).hexdigest()
    return built_once(cache_folder("extras") / f"{extra}-{digest[:12]}", build, what)


if __name__ == "__main__":
    for name in sys.argv[1:] or EXTRAS:
        install(name)
