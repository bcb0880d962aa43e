import gzip

import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from wordpaths.io.tables import read_table, write_table

AWKWARD = st.sampled_from(["nan", "null", "NA", "007", "1e3", "True", "", "=1+1", "'=1", "-", '"'])


@given(st.lists(AWKWARD | st.text("'=+-@\"\t, a书$<"), min_size=1))
def test_text_comes_back_as_it_was(tmp_path_factory, titles):
    path = tmp_path_factory.getbasetemp() / "table.tsv"
    write_table(pd.DataFrame({"title": titles, "aspl": -1.5}), path)
    assert read_table(path, ["title"]).to_numpy().tolist() == [[title, -1.5] for title in titles]


def test_a_spreadsheet_finds_no_formula(tmp_path):
    write_table(pd.DataFrame({"title": ["=1+1", "@x", "a=b"], "aspl": -1}), tmp_path / "t.tsv")
    assert (tmp_path / "t.tsv").read_text() == "title\taspl\n'=1+1\t-1\n'@x\t-1\na=b\t-1\n"


def test_gzip_stores_no_time(tmp_path):
    write_table(pd.DataFrame({"nodes": [2**40]}), tmp_path / "t.tsv.gz")
    data = (tmp_path / "t.tsv.gz").read_bytes()
    assert (data[4:8], gzip.decompress(data)) == (bytes(4), b"nodes\n1099511627776\n")
