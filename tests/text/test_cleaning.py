import pytest

from text import prose
from text.layouts import Layout
from wordpaths.errors import InputError
from wordpaths.text.left_out import Why
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings

STORY = "The ferry came late.\n\nShe mended the lantern.\n"
WORDS = ["the", "ferry", "came", "late", ".", "she", "mended", "the", "lantern", "."]
HEADER = "The Project Gutenberg EBook of The Ferry, by Nobody\n\nTitle: The Ferry\n\n"
LICENCE = "\nSome terms of use follow here.\n"
LICENCE_END = LICENCE + "\nAsk at www.gutenberg.org for\nmore.\n\n"
START = "*** START OF THE PROJECT GUTENBERG EBOOK THE FERRY ***\n"
END = "*** END OF THE PROJECT GUTENBERG EBOOK THE FERRY ***\n"


def read(text, **choices):
    return read_string(text, ReadingSettings(**choices))


@pytest.mark.parametrize(
    "before",
    [
        "",
        HEADER,
        HEADER + START,
        HEADER + "***START OF THIS PROJECT GUTENBERG EBOOK THE\nFERRY, COMPLETE***\n",
        HEADER + "*** START OF THE\nPROJECT GUTENBERG\nEBOOK THE FERRY\n***\n",
        HEADER + START + "\n\nProduced by A. Volunteer and the\nwhole team\n\n",
        HEADER + START + "\nE-text prepared by A. Volunteer\n\n[Last updated: May 1]\n\n",
        "Produced by A. Volunteer\n\n",
        HEADER + "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nTerms.\n"
        "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n",
    ],
)
@pytest.mark.parametrize(
    "after",
    [
        END + LICENCE,
        "End of the Project Gutenberg EBook of The Ferry,\nby Nobody\n\n" + END + LICENCE,
        "End of Project Gutenberg’s The Ferry, by Nobody\n",
        "End of the Project G\nutenberg Etext of The Ferry\n",
        "*** START: FULL LICENSE ***\n" + LICENCE,
    ],
)
def test_gutenberg_boilerplate(before, after):
    reading = read(before + STORY + "\n" + after)
    assert reading.tokens == WORDS
    assert "licence or notice" in {piece["why"] for piece in reading.left_out}


def test_gutenberg_volumes_in_one_file_are_all_read():
    assert read((HEADER + START + STORY + END + LICENCE) * 3).tokens == WORDS * 3


def test_volumes_with_only_closing_lines_are_all_read():
    closing = "\nEnd of the Project Gutenberg EBook of The Ferry,\nby Nobody\n\n"
    assert read((STORY * 50 + closing) * 3).tokens == WORDS * 150
    assert read((STORY * 50 + closing + END + LICENCE_END) * 2).tokens == WORDS * 100


def test_small_print_at_the_end_does_not_take_the_story_with_it():
    small_print = "***START**THE SMALL PRINT!**\nTerms.\n*END*THE SMALL PRINT! *END*\n"
    assert read(STORY + small_print).tokens == WORDS


def test_a_story_may_speak_of_such_things():
    text = (
        "Produced by the flood, the mud lay thick.\n\nShe read Project Gutenberg books on page 4."
    )
    assert read(text).paragraphs == text.split("\n\n")


@pytest.mark.parametrize(
    ("intruder", "why"),
    [
        ("http://www.example.com/book?id=1", Why.WATERMARK),
        ("w w w. exam ple. c\nom", Why.WATERMARK),
        ("<im\ng src=ferry.gif>", None),
        ("&nb\nsp;", None),
        ("example.org", Why.WATERMARK),
        ("　ｗw　w . exam ple.cＯ　m", Why.WATERMARK),
        ("------- Page 12-------", Why.PAGE_FURNITURE),
        ("第 12 页", Why.PAGE_FURNITURE),
        ("- 12 -", Why.PAGE_FURNITURE),
        ("[Pg 12]", Why.PAGE_FURNITURE),
        ("[Illustration: A ferry\nat night]", Why.EDITORIAL),
        ("------\nMore books: www.example.com\nAll free!\n------", Why.WATERMARK),
        ("Home|New|Top|Love|War|Help", Why.CONTENTS),
        ("<img src=ferry.gif border=0>", None),
    ],
)
def test_lines_that_are_not_text(intruder, why):
    reading = read(STORY.replace("\n\n", f"\n\n{intruder}\n\n"))
    assert reading.tokens == WORDS
    assert [piece["why"] for piece in reading.left_out] == [why] * bool(why)


def test_a_line_of_prose_is_not_taken_for_an_address():
    assert read("to come. Net").tokens == ["to", "come", ".", "net", "¶"]


def test_tags_entities_and_note_numbers():
    text = "The <i>fer</i>ry&nbsp;came[1] late&#46;<br>She&amp;nbsp;mended <the> lantern〔２〕."
    assert read(text).tokens == WORDS
    assert " ".join(read("Pots&notes &c. if 1 < 2 > 0").tokens) == "pots notes c if 1 2 0 ¶"


def test_page_markers_inside_sentences():
    paragraphs = prose.chinese(60)
    lines = Layout(30, "indents", "characters").apply(paragraphs).split("\n")
    for index in range(len(lines) - 1, 0, -9):
        lines.insert(index, f"\n----- Page {index}-----\n")
    assert read("\n".join(lines), segmenter="characters").paragraphs == paragraphs
    assert read("The ferry\n\n[Page 2]\n\ncame late.").paragraphs == ["The ferry came late."]


def test_user_patterns():
    text = "Advert: buy now\nThe ferry came (vote!) late.\n\nShe mended the lantern.\n"
    reading = read(text, drop_patterns=("^Advert:.*$", r"\(vote!\)", "x*"))
    assert reading.tokens == WORDS
    assert [piece["text"] for piece in reading.left_out] == ["Advert: buy now", "(vote!)"]


def test_a_bad_pattern_is_refused():
    with pytest.raises(InputError, match=r"'\(oops' in `drop_patterns`"):
        read(STORY, drop_patterns=("(oops",))
