import random
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from text import prose
from text.layouts import Layout
from wordpaths.text.lines import CUT
from wordpaths.text.paragraphs import split_paragraphs as split
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings

ENGLISH, CHINESE = prose.english(120), prose.chinese(120)
ENGLISH_VERSE = [
    "The ferry sleeps beside the frozen stair,",
    "And lanterns lean to count the falling snow",
    "Upon the mill, the bridge, the orchard bare",
    "Where patient millers watched it long ago,",
]
CHINESE_VERSE = [
    "渡口灯寒人未归，石桥霜重雁南飞",
    "磨坊水转三更月，果熟园空一径微",
    "旧账新翻愁里过，孤舟夜泊梦中依",
    "邻家笑语隔墙起，独坐门前补破衣",
]


def split_paragraphs(text, unspaced):
    paragraphs, wraps = split(text, unspaced)
    return [paragraph.replace(CUT, "") for paragraph in paragraphs], wraps


def layouts(by):
    return st.builds(
        Layout,
        st.integers(20, 40) | st.integers(20, 120),
        st.sampled_from(["blank lines", "indents", "line ends"]),
        st.sampled_from(by),
        st.booleans(),
        st.booleans(),
    )


def assert_same_text(found, paragraphs, layout, joint):
    assert joint.join(found) == joint.join(paragraphs)
    # Without an indent or a blank line, a paragraph that fills its last line has no visible end.
    if layout.style != "line ends":
        assert found == paragraphs
    assert all(paragraph[-1] in ".?!。？！”" for paragraph in found)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(layouts(["words"]))
def test_english_is_unwrapped(layout):
    found, _ = split_paragraphs(layout.apply(ENGLISH), unspaced=False)
    assert_same_text(found, ENGLISH, layout, " ")


@settings(derandomize=True, max_examples=120, deadline=None)
@given(layouts(["characters", "columns"]))
def test_chinese_is_unwrapped(layout):
    found, _ = split_paragraphs(layout.apply(CHINESE, "　　"), unspaced=True)
    assert_same_text(found, CHINESE, layout, "")


@pytest.mark.parametrize("width", [20, 47, 80])
def test_english_cut_inside_words(width):
    text = Layout(width, by="characters").apply(ENGLISH)
    assert split_paragraphs(text, unspaced=False)[0] == ENGLISH


def test_justified_lines_are_not_taken_for_cut_words():
    def justified(line):
        return line.replace(" ", " " * (61 - len(line)), 1)

    blocks = [textwrap.wrap(paragraph, 60, break_on_hyphens=False) for paragraph in ENGLISH]
    text = "\n\n".join("\n".join([*map(justified, block[:-1]), block[-1]]) for block in blocks)
    assert split_paragraphs(text, unspaced=False)[0] == ENGLISH


def test_lines_of_uneven_length_as_from_a_pdf():
    rng = random.Random(0)
    lines = []
    for rest in ENGLISH:
        while rest:
            lines.append(textwrap.wrap(rest, rng.randint(78, 96))[0])
            rest = rest[len(lines[-1]) :].lstrip()
        lines.append("")
    assert split_paragraphs("\n".join(lines), unspaced=False)[0] == ENGLISH


def test_a_text_wrapped_twice():
    lines = Layout(72).apply(ENGLISH).split("\n")
    text = "\n".join(textwrap.fill(line, 55) for line in lines)
    assert " ".join(split_paragraphs(text, unspaced=False)[0]) == " ".join(ENGLISH)
    assert "¶" not in read_string(text, ReadingSettings()).tokens


def test_volumes_of_different_widths():
    text = Layout(24, "indents", "characters").apply(CHINESE[:60])
    text += Layout(38, "indents", "characters").apply(CHINESE[60:])
    assert split_paragraphs(text, unspaced=True)[0] == CHINESE


@pytest.mark.parametrize(("lines", "chinese"), [(ENGLISH_VERSE, False), (CHINESE_VERSE, True)])
@pytest.mark.parametrize("times", [1, 30])
def test_verse_is_not_wrapped(lines, chinese, times):
    text = "\n\n".join(["\n".join(lines)] * times)
    assert split_paragraphs(text, chinese) == (lines * times, 0)


def test_verse_keeps_its_lines_in_wrapped_prose():
    text = Layout(70).apply(ENGLISH) + "\n" + "\n".join(ENGLISH_VERSE)
    assert split_paragraphs(text, unspaced=False)[0] == ENGLISH + ENGLISH_VERSE
    text = Layout(35, by="characters").apply(CHINESE) + "\n" + "\n".join(CHINESE_VERSE)
    assert split_paragraphs(text, unspaced=True)[0] == CHINESE + CHINESE_VERSE


def test_a_long_poem_wrapped_at_its_commas():
    paragraphs = CHINESE + [f"{line}。" for line in CHINESE_VERSE * 10] + CHINESE
    text = Layout(20, "indents", "columns").apply(paragraphs, "　　")
    assert split_paragraphs(text, unspaced=True)[0] == paragraphs


def test_dialogue_is_not_wrapped():
    lines = ["“你今天到码头去了没有？”", "“我昨天已经去过一回了。”", "船夫说：那就明天再去吧"] * 20
    assert split_paragraphs("\n".join(lines), unspaced=True) == (lines, 0)


def test_paragraphs_without_a_final_stop_are_not_wrapped():
    lines = [paragraph.rstrip("。？！") for paragraph in prose.chinese(1500)]
    assert split_paragraphs("\n".join(lines), unspaced=True) == (lines, 0)


@pytest.mark.parametrize(
    ("text", "chinese", "expected"),
    [
        ("Come to-\nmorrow.", False, ["Come to-morrow."]),
        ("我们看见了灯笼\n，就回来了。", True, ["我们看见了灯笼，就回来了。"]),
        ("", False, []),
    ],
)
def test_cuts_that_need_no_width(text, chinese, expected):
    assert split_paragraphs(text, chinese)[0] == expected


def test_a_stray_break_in_a_book_of_indented_paragraphs():
    first, second = "我们在码头等了很久，到天黑的时候才看见船夫的灯", "笼。"
    text = "".join(f"　　{paragraph}\n" for paragraph in [*CHINESE, f"{first}\n{second}"])
    assert split_paragraphs(text, unspaced=True) == ([*CHINESE, first + second], 1)


def test_spaces_after_every_line_change_nothing():
    paragraphs = [paragraph.replace("灯笼", "lantern") for paragraph in CHINESE]
    text = Layout(30, by="characters").apply(paragraphs).replace("\n", "  \n")
    assert split_paragraphs(text, unspaced=True)[0] == paragraphs
