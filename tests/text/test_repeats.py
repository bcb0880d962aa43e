import opencc
import pytest

from text import prose
from wordpaths.text.reading import read_string
from wordpaths.text.repeats import OVERLAP_WARNING, SKETCH_SIZE, overlap, repeated_share
from wordpaths.text.settings import ReadingSettings


def sketch(paragraphs, **choices):
    return read_string("\n".join(paragraphs), ReadingSettings(**choices)).fingerprint


def test_repeated_share():
    words = [f"w{number}" for number in range(100)]
    assert repeated_share(words) == 0
    assert repeated_share(words * 3) == pytest.approx(2 / 3)
    assert repeated_share(words + words[:25]) == pytest.approx(25 / 125)
    assert repeated_share(words + words[:11]) == 0


def test_overlap_is_the_share_of_the_shorter_book():
    book, other = prose.english(400), prose.english(400, seed=1)
    whole = sketch(book)
    assert len(whole) == SKETCH_SIZE
    assert overlap(whole, whole) == 1
    assert overlap(whole, sketch(book[:80])) == overlap(sketch(book[:80]), whole) == 1
    assert overlap(whole, sketch(book[:200] + other[:200])) == pytest.approx(0.5, abs=0.08)
    assert overlap(whole, sketch(other)) < OVERLAP_WARNING / 2


def test_a_fingerprint_depends_on_neither_script_nor_segmenter():
    book = prose.chinese(50)
    traditional = list(map(opencc.OpenCC("s2t").convert, book))
    assert overlap(sketch(book), sketch(traditional, simplify=False, segmenter="characters")) > 0.9


def test_the_shortest_books():
    assert overlap(sketch(["two words"]), sketch(["two words"])) == 1
    assert overlap(sketch(["two words"]), sketch(["other words"])) == 0
