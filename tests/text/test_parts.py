import pytest

from wordpaths.errors import InputError
from wordpaths.text.part_names import parts_in
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings


def part(text, name):
    return read_string(text, ReadingSettings(part=name, segmenter="characters")).paragraphs


@pytest.mark.parametrize(
    "headings",
    [
        ["Chapter 1", "Chapter 2", "Chapter 3", "Chapter 4"],
        ["CHAPTER I", "CHAPTER II", "VOLUME II\nCHAPTER I", "CHAPTER II"],
        ["Chapter One\n1", "Chapter Two", "Chapter Three", "Chapter Four\n2"],
        ["第一回", "第二回", "第三回\n第二回中说过。", "第四回"],
        ["I.", "II.", "III.", "IV."],
        ["第一回", "第二回", "第三回", "第四回"],
    ],
)
def test_chapters(headings):
    text = "".join(
        f"{one}\n\nIt rained on day {n} of the week.\n\n" for n, one in enumerate(headings, 1)
    )
    for name, days in {"1-2": "12", "3-": "34", "2-2": "2"}.items():
        assert "".join(one[17] for one in part(text, name) if "rained" in one) == days
    with pytest.raises(InputError, match="only up to 4"):
        part(text, "3-5")


def test_chapters_go_by_their_own_numbers():
    assert part("第八十一回\n雨来了。\n第八十二回\n雨停了。", "82-")[1:] == ["雨停了。"]


@pytest.mark.parametrize(
    "text",
    [
        "“It’s late,” she said, “so go.”",
        '"It’s late," she said, "so go."',
        "‘It’s late,’ she said, ‘so go.’",
        "'It's late,' she said, 'so go.'",
        "„It’s late,“ she said, „so go.“",
        "»It’s late,« she said, »so go.«",
        "«It’s late,» she said, «so go.",
        "— It’s late, — she said, — so go.",
        "-It’s late, -she said,- so go.",
    ],
)
def test_narration_and_dialogue(text):
    text = f"The boys’ ferry left.\n{text}"
    said, told = (
        read_string(text, ReadingSettings(part=one)).tokens for one in ("dialogue", "narration")
    )
    assert " ".join(said) == "it's late , so go ."
    assert " ".join(told) == "the boys ferry left . she said , ¶"


def test_a_book_without_dialogue():
    with pytest.raises(InputError, match="no quotation marks"):
        part("The ferry left.", "dialogue")


@pytest.mark.parametrize("cell", ["3", "1-5, 5-9", "9-2", "first half", "1-5, dialogue", "0-4"])
def test_a_faulty_cell_is_refused(cell):
    with pytest.raises(InputError, match="`parts` is"):
        parts_in(cell)
