import zipfile

import pandas as pd

from wordpaths.report.blocks import grid
from wordpaths.targets.paper.submission import latex_tables, write_workbook

TEXTS = ["=1+1", "{=A1}", "http://example.com", "007", r"[50%] \input{x} & $y_1$"]


def test_text_stays_text_in_the_workbook(tmp_path):
    table = pd.DataFrame({"title": TEXTS, "aspl": [2.5, None, 1, 1, 1]})
    write_workbook({"books": table}, tmp_path / "tables.xlsx")
    with zipfile.ZipFile(tmp_path / "tables.xlsx") as workbook:
        sheet = workbook.read("xl/worksheets/sheet1.xml").decode()
    assert sheet.count('t="s"') == 2 + len(TEXTS)
    assert "<v>2.5</v>" in sheet
    assert "<f" not in sheet
    assert "hyperlink" not in sheet


def test_text_stays_text_in_latex():
    latex = latex_tables({"books": grid(pd.DataFrame({"a_b": TEXTS[-1:]}), "1/α.", "")})
    assert r"{[50\%] \textbackslash{}input\{x\} \& \$y\_1\$} \\" in latex
    assert r"\caption{1/$\alpha$.}" in latex
