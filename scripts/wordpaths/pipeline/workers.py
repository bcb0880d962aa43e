"""Runs each job's script in a fork of one process that has imported the libraries.

A new Python takes longer to import them than most jobs take to work. Snakemake still plans, times
and reruns every job, and each still has a process of its own.
"""

import gc
import multiprocessing
import os
import runpy
import sys
import tempfile
from collections.abc import Collection
from multiprocessing.connection import wait
from pathlib import Path
from subprocess import CalledProcessError
from threading import Lock
from typing import Any

from snakemake.benchmark import benchmarked
from snakemake.script import PythonScript

from wordpaths.locations import PACKAGE
from wordpaths.pipeline.checksums import files_behind

FEWEST_JOBS = 3  # for which it saves time
FEWEST_TO_WARM = 30  # in a smaller run, few jobs would share the dictionaries and fonts
# Each worker imports the main program again.
FIRST = ("wordpaths.pipeline.one_thread", "snakemake.cli", "wordpaths.pipeline.jobs")


def fork_scripts(workflow: Any, scripts: Collection[Path]) -> None:
    """Of these scripts. Snakemake has no public way to say how a script is started."""
    start_anew, starting = PythonScript.execute_script, Lock()
    context, is_prepared = multiprocessing.get_context("forkserver"), False

    def execute(script: Any, path: str, edit: bool = False) -> None:
        nonlocal is_prepared
        is_ours = script.is_local and Path(script.local_path).resolve() in scripts
        is_elsewhere = script.conda_env or script.container_img or script.env_modules
        if edit or is_elsewhere or not is_ours or len(workflow.dag) < FEWEST_JOBS:
            return start_anew(script, path, edit)
        worker = context.Process(target=run_script, args=(path, script.resources.get("tmpdir")))
        with starting:  # which also polls all workers, as `join` does one
            if not is_prepared:
                last = ["wordpaths.pipeline.warming"] * (len(workflow.dag) >= FEWEST_TO_WARM)
                context.set_forkserver_preload([*FIRST, *modules_for(workflow, scripts), *last])
                is_prepared = True
            worker.start()
        with benchmarked(worker.pid, script.bench_record):
            wait([worker.sentinel])
        with starting:
            worker.join()
        if worker.exitcode:
            raise CalledProcessError(worker.exitcode, path)
        return None

    # A worker imports the main program again, which only Snakemake's own is sure to allow.
    if "snakemake.cli" in sys.modules:
        PythonScript.execute_script = execute


def modules_for(workflow: Any, scripts: Collection[Path]) -> list[str]:
    """Those of the library that this process's jobs import."""
    jobs = workflow.dag.needrun_jobs()
    rules = {job.rule for job in jobs if job.rule.script and (workflow.local_exec or job.is_local)}
    names = {Path(rule.script).name for rule in rules}
    files = {file for script in scripts if script.name in names for file in files_behind(script)}
    ours = (file for file in files if file.suffix == ".py" and file.is_relative_to(PACKAGE))
    parts = (file.relative_to(PACKAGE.parent).with_suffix("").parts for file in ours)
    return sorted(".".join(one).removesuffix(".__init__") for one in parts)


def run_script(path: str, scratch: str | None) -> None:
    if scratch:
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
    gc.freeze()  # or the collector would touch, and so copy, every page
    runpy.run_path(path, run_name="__main__")
