import os
import re
import subprocess
import threading
import time

import pytest

from running import ROOT, add_book, copy_workflow, launched, result_bytes, snakemake

PROFILE = ("--profile", ROOT / "profiles/slurm")
# The test cluster keeps no accounts, and need not be polled slowly.
TEST_CLUSTER = (
    *("--slurm-status-command", "squeue", "--slurm-init-seconds-before-status-checks", "2"),
    *("--seconds-between-status-checks", "2"),
)
needs_cluster = pytest.mark.skipif(
    "WORDPATHS_TEST_SLURM" not in os.environ, reason="opt-in: run it through tests/cluster.sh"
)


def submitted(study):
    """The fields of each job that the cluster has had for this study."""
    lines = subprocess.check_output(["scontrol", "--oneliner", "show", "job"], text=True)
    own = (line for line in lines.splitlines() if str(study) in line)
    return [dict(re.findall(r"(\w+)=(\S*)", line)) for line in own]


def stand_in(study, patch, **scripts):
    (folder := study / "bin").mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    patch.setenv("PATH", str(folder), prepend=os.pathsep)


@needs_cluster
def test_slurm_gives_the_tables_of_a_local_run(tmp_path, monkeypatch):
    add_book(tmp_path, "晚 清/渡 (1), 上.txt", "ferry")
    add_book(tmp_path, "X/orchard.txt", "orchard")
    snakemake(tmp_path, "--config", "stride=1", "results=local")

    # Stands in for the user's account check, and makes the first of the jobs fail.
    fails_once = f'mkdir {tmp_path}/failed && exit 1\nexec $WORDPATHS_TEST_SLURM/bin/srun "$@"'
    stand_in(tmp_path, monkeypatch, sacctmgr="echo lab", srun=fails_once)
    mine = ("--default-resources", "slurm_account=lab", "slurm_partition=books")
    snakemake(tmp_path, *PROFILE, *TEST_CLUSTER, *mine, "--config", "stride=1", "threads=2")

    folders = ("tables", "offsets", "checks")
    assert result_bytes(tmp_path / "results", *folders) == result_bytes(
        tmp_path / "local", *folders
    )
    jobs = submitted(tmp_path)
    assert {(job["Account"], job["Partition"]) for job in jobs} == {("lab", "books")}
    assert len(jobs) == 7, "three for each book, and the retry"
    (failed,) = (job for job in jobs if job["JobState"] == "FAILED")
    retry = max(
        (job for job in jobs if job["Comment"] == failed["Comment"]),
        key=lambda job: job["TimeLimit"],
    )
    memory = [int(job["MinMemoryNode"].removesuffix("M")) for job in (failed, retry)]
    assert memory[1] == pytest.approx(2 * memory[0], abs=1)
    assert retry["TimeLimit"] > failed["TimeLimit"]
    assert snakemake(tmp_path, "--config", "stride=1").jobs == {}


@needs_cluster
def test_the_command_line_reaches_slurm_and_its_jobs_as_typed(tmp_path, monkeypatch):
    book = add_book(tmp_path, "X/a.txt", "orchard")
    book.write_text(book.read_text() + "\n\nzebra12 $HOME\n")
    settings = ("tokens", "--config", r"drop_patterns=['zebra\d+ \$HOME']")
    snakemake(tmp_path, *settings, "results=local")

    stand_in(tmp_path, monkeypatch, sacct="echo guessed", sacctmgr="echo guessed")
    slurm = ("-e", "slurm", "-j", "9", "--slurm-no-account", *TEST_CLUSTER)
    partition = ("--default-resources", "slurm_partition=all")
    snakemake(tmp_path, *settings, *slurm, *partition, command=launched)
    assert result_bytes(tmp_path / "results", "tokens") == result_bytes(
        tmp_path / "local", "tokens"
    )
    assert "zebra" not in (tmp_path / "results/tokens/a.txt").read_text()
    assert {(job["Account"], job["Partition"]) for job in submitted(tmp_path)} == {
        ("(null)", "all")
    }


@needs_cluster
def test_batches_on_two_nodes_survive_a_cancelled_job(tmp_path, monkeypatch):
    root, study = copy_workflow(tmp_path / "workflow"), tmp_path / "study"
    batching = root / "scripts/wordpaths/pipeline/batching.py"
    batching.write_text(batching.read_text().replace("MOST_JOBS = 30", "MOST_JOBS = 2"))
    for name in ("ferry", "ferry-en", "orchard", "orchard-zh", "tide-tables", "night-shift"):
        add_book(study, f"X/{name}.txt", name)
    settings = ("--config", "stride=1", "threads=2")
    snakemake(study, *settings, "results=local", root=root)

    def cancel_a_job_that_has_measured():
        while not any(study.glob("results/measurements/*/*/*.npz")):
            time.sleep(0.1)
        running = (job for job in submitted(study) if job["JobState"] == "RUNNING")
        measuring = next(job for job in running if "measure_offsets" in job["Comment"])
        subprocess.run(["scancel", measuring["JobId"]], check=True)

    threading.Thread(target=cancel_a_job_that_has_measured, daemon=True).start()
    snakemake(study, *PROFILE, *TEST_CLUSTER, "--slurm-no-account", *settings, root=root)

    folders = ("tables", "offsets", "checks")
    assert result_bytes(study / "results", *folders) == result_bytes(study / "local", *folders)
    jobs = submitted(study)
    assert sorted(job["JobState"] for job in jobs) == ["CANCELLED"] + ["COMPLETED"] * 6
    assert {job["NodeList"] for job in jobs} == {"one", "two"}
    assert {job["NumCPUs"] for job in jobs} == {"2"}
