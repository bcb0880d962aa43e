import re

import pytest

from running import ROOT
from wordpaths.pipeline.checksums import files_behind

TARGETS = sorted(path.name for path in ROOT.glob("scripts/wordpaths/targets/[!_]*/"))


@pytest.mark.parametrize("rules", sorted(ROOT.glob("rules/*.smk")), ids=lambda path: path.stem)
def test_a_targets_code_is_behind_its_own_rules_only(rules):
    scripts = re.findall(r'"\.\./(scripts/\w+\.py)"', rules.read_text())
    files = {file for script in scripts for file in files_behind(ROOT / script)}
    reached = {name for name in TARGETS if any(f"/targets/{name}/" in str(one) for one in files)}
    assert reached == {rules.stem}.intersection(TARGETS)
