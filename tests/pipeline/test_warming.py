import os
import subprocess
import sys

from running import ROOT


def test_a_users_matplotlibrc_cannot_stop_the_workers(tmp_path):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\ntext.latex.preamble: \\nosuch")
    program = "import wordpaths.plotting.style, wordpaths.pipeline.warming"
    variables = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=variables)
    assert done.returncode == 0
