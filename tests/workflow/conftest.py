import os

import pytest
from filelock import FileLock

from running import add_book, snakemake


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    """A study of one book, run once on one core for all workers. Tests change only copies."""
    folder = tmp_path_factory.getbasetemp()
    study = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "finished"
    with FileLock(study.with_suffix(".lock")):
        if not (study / "results/report.html").exists():
            add_book(study, "X/1984.txt", "orchard")
            snakemake(study, "--cores", "1")
    return study
