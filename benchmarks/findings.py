"""Rewrites the findings in the README and the docs from a finished study of the fetched novels.

A page marks each place with `<!-- findings: NAME -->` and `<!-- end -->`.
"""

import argparse
import re
import shutil
from pathlib import Path

from findings_of_experiments import experiment_blocks
from findings_of_study import readme_blocks, validation_blocks

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(r"(<!-- findings: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
PAGES = {
    "README.md": readme_blocks,
    "docs/validation.md": validation_blocks,
    "docs/experiments.md": experiment_blocks,
}


def rewritten(page: str, blocks: dict[str, str]) -> str:
    if unmatched := blocks.keys() ^ {match[2] for match in BLOCK.finditer(page)}:
        raise ValueError(f"A page and its findings differ in these blocks: {sorted(unmatched)}")
    return BLOCK.sub(lambda match: f"{match[1]}\n{blocks[match[2]]}\n\n{match[3]}", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the folder of `./run all experiments`")
    results = parser.parse_args().results
    try:  # all or none, so that the pages speak of one study
        pages = {
            ROOT / name: rewritten((ROOT / name).read_text("utf-8"), blocks(results))
            for name, blocks in PAGES.items()
        }
        shutil.copyfile(results / "figures/curves/group-means.png", ROOT / "docs/group-means.png")
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Run `./run all experiments` first.")
    for path, text in pages.items():
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
