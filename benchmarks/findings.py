"""Rewrites the findings in the README and the docs from a finished study of the fetched novels."""

import argparse
import shutil
from pathlib import Path

from findings_of_experiments import experiment_blocks
from findings_of_questions import atlas_summary, atlas_table, extrapolation, parts, robustness
from findings_of_study import readme_blocks, validation_blocks
from findings_of_targets import authorship, growth, rhythm, structure
from markup import ROOT, rewritten


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="of all targets, on the fetched books")
    parser.add_argument("world", type=Path, help="of `all` and `atlas`, on the collection `world`")
    parser.add_argument("split", type=Path, help="of `all` and `rolling`, on books with `parts`")
    arguments = parser.parse_args()
    results = arguments.results
    try:  # all or none, so that the pages speak of one study
        evidence = validation_blocks(results) | experiment_blocks(results)
        evidence["structure"] = structure(results)
        evidence["authorship"] = authorship(results)
        evidence |= {"growth": growth(results)} | rhythm(results, arguments.world)
        world, split = arguments.world, arguments.split
        evidence["atlas"], evidence["parts"] = atlas_table(world), parts(split)
        evidence["extrapolation"] = extrapolation({"catalogue": results, "world": world})
        evidence["robustness"] = robustness(results)
        readme = readme_blocks(results) | {"atlas": atlas_summary(world)}
        findings = {"README.md": readme, "docs/validation.md": evidence}
        pages = {
            ROOT / name: rewritten((ROOT / name).read_text("utf-8"), blocks)
            for name, blocks in findings.items()
        }
        shutil.copyfile(results / "figures/curves/group-means.png", ROOT / "docs/group-means.png")
        shutil.copyfile(world / "atlas/figures/atlas.png", ROOT / "docs/atlas.png")
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Run its target first.")
    for path, text in pages.items():
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
