import os
import subprocess
import sys

import jieba
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from text import prose
from wordpaths.errors import InputError
from wordpaths.text.languages import segmenters
from wordpaths.text.marks import is_mark
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings


def tokens(text, **choices):
    return read_string(text, ReadingSettings(**choices)).tokens


@pytest.fixture(scope="module")
def whole_jieba(tmp_path_factory):
    tokenizer = jieba.Tokenizer()
    tokenizer.tmp_dir = str(tmp_path_factory.mktemp("jieba"))
    return tokenizer


@pytest.mark.parametrize(("segmenter", "hmm"), [("jieba", True), ("jieba-no-hmm", False)])
def test_the_pruned_dictionary_cuts_as_the_whole_one_does(whole_jieba, segmenter, hmm):
    text = "\n".join([*prose.chinese(80), "谭阿囡撑船，不管三七二十一。"])
    expected = [word for word in whole_jieba.cut(text, HMM=hmm) if word.isalpha()]
    assert [token for token in tokens(text, segmenter=segmenter) if not is_mark(token)] == expected


def test_characters_leaves_latin_words_whole():
    assert tokens("母亲说good。", segmenter="characters") == ["母", "亲", "说", "good", "."]


def test_spaces_keeps_the_users_words():
    assert tokens("我們看 見了 阿Q 。", segmenter="spaces") == ["我们看", "见了", "阿q", "."]


def test_spaces_refuses_a_text_without_them():
    with pytest.raises(InputError, match="no spaces between its words"):
        tokens("\n".join(prose.chinese(5)), segmenter="spaces")


def test_an_unknown_segmenter_is_refused():
    with pytest.raises(InputError, match="not a segmenter"):
        tokens("two words", segmenter="pkuseg")


def test_regional_forms_are_simplified_too():
    assert tokens("衞兵敍述屋簷。") == tokens("卫兵叙述屋檐。")


def test_simplify_can_be_turned_off():
    assert tokens("燈著", segmenter="characters", simplify=False) == ["燈", "著", "¶"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_user_dictionary_keeps_names_whole_in_either_script(tmp_path, encoding):
    path = tmp_path / "names.txt"
    path.write_text("# names\n燈籠李\t9000 nr\n\n阿Q\n玛丽·简\n𠮷田\n", encoding=encoding)
    text = "灯笼李看见阿Ｑ、玛丽‧简、𠮷田。"
    assert " ".join(tokens(text, user_dictionary=path)) == "灯笼李 看见 阿q 、 玛丽·简 、 𠮷田 ."
    assert "灯笼李" not in tokens(text)


def test_a_bad_user_dictionary_is_refused(tmp_path):
    path = tmp_path / "names.txt"
    with pytest.raises(InputError, match=r"names\.txt is missing"):
        tokens("母亲和孩子", user_dictionary=path)
    path.write_text("灯笼李 磨坊王\n")
    with pytest.raises(InputError, match="is not an entry"):
        tokens("母亲和孩子", user_dictionary=path)


def test_a_run_without_punctuation_loses_nothing():
    text = "".join(filter(str.isalpha, "".join(prose.chinese(60))))
    assert len(text) > 3000
    assert "".join(tokens(text)) == text + "¶"


def test_english_loads_nothing_chinese_and_chinese_writes_no_cache(tmp_path):
    program = """
import sys
from wordpaths.text.reading import ReadingSettings, read_string
read_string("the ferry", ReadingSettings())
assert not {"jieba", "opencc"} & set(sys.modules)
read_string("母亲和孩子", ReadingSettings())
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr
    assert not list(tmp_path.iterdir())


@settings(max_examples=200)
@given(st.text("我们都是中国人民银行的了老残游记铮𫓩㐀鿖", min_size=1, max_size=30), st.booleans())
def test_rjieba_cuts_as_jieba_does(run, hmm):
    assert segmenters._rjieba(hmm)(run) == segmenters._jieba("").lcut(run, HMM=hmm)


def test_jiebas_check_catches_another_way_of_cutting(monkeypatch):
    runs = segmenters.runs_to_check(["“我們都是中國人。”", "no Chinese"])
    assert runs == ["我们都是中国人"]
    runs.append("血书常在我咽喉")  # a near tie, which must not stop a run
    segmenters.check_rjieba(runs, hmm=True)
    monkeypatch.setattr("rjieba.cut", lambda run, hmm: list(run))
    with pytest.raises(RuntimeError, match="2 of 2 runs"):
        segmenters.check_rjieba(runs, hmm=True)
