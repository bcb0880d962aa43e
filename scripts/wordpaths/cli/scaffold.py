"""Makes the folder of a new study. Standard library only."""

import shutil
from pathlib import Path

from wordpaths.locations import workflow_root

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
        f"Put books in {folder / 'resources/books'}/<group>/, then run wordpaths in {folder}.\n"
        f"The settings are in {folder / 'config'}."
    )
