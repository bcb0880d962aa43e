"""The stated tolerances, on a few real books. agreement.py measures them on any number."""

from itertools import combinations

import opencc
import pytest

from text.agreement import path_lengths, same_words
from text.layouts import Layout
from text.making import docx, elements, epub, run
from wordpaths.text.reading import read_book, read_string
from wordpaths.text.repeats import OVERLAP_WARNING, REPEATED_WARNING, overlap
from wordpaths.text.settings import ReadingSettings


@pytest.fixture
def book(corpus):
    return lambda name: read_book(next(corpus.rglob(name)), ReadingSettings())


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("alice.txt", Layout(20, "line ends")),
        ("bartleby.txt", Layout(45, "indents", double_spaced=True)),
        ("hen-hai.txt", Layout(20, "line ends", "columns")),
        ("gong-mu.txt", Layout(33, "indents", "characters", in_parts=True)),
    ],
    ids=str,
)
def test_rewrapping(book, name, layout):
    original = book(name)
    tokens = read_string(layout.apply(original.paragraphs), ReadingSettings()).tokens
    assert same_words(original.tokens, tokens) >= 0.999
    assert path_lengths(tokens) == pytest.approx(path_lengths(original.tokens), abs=0.005)


@pytest.mark.parametrize("conversion", ["s2tw", "s2hk"])
def test_scripts(book, conversion):
    original = book("sheng-si-chang.txt")
    text = opencc.OpenCC(conversion).convert("\n".join(original.paragraphs))
    tokens = read_string(text, ReadingSettings()).tokens
    assert path_lengths(tokens) == pytest.approx(path_lengths(original.tokens), abs=0.01)


def test_editions_of_lao_can(book):
    editions = [book(f"lao-can-you-ji{end}.txt") for end in ("", "-big5", "-hard-wrapped")]
    for a, b in combinations(editions, 2):
        assert path_lengths(a.tokens) == pytest.approx(path_lengths(b.tokens), abs=0.03)
        assert overlap(a.fingerprint, b.fingerprint) > OVERLAP_WARNING


def test_repeated_passages_stand_out(book):
    assert book("hu-lan-he-zhuan-repeated.txt").report["repeated_share"] > 0.6
    assert book("hu-lan-he-zhuan.txt").report["repeated_share"] < REPEATED_WARNING


@pytest.mark.parametrize("name", ["eves-diary.txt", "redburn.txt", "typee.txt", "hen-hai.txt"])
def test_no_boilerplate_is_left(book, name):
    assert not {"gutenberg", "ebook", "br", "nbsp"} & set(book(name).tokens)


@pytest.mark.parametrize("name", ["de-fontane-1882.xml", "pl-papi-1894.xml", "fr-dash-1843.xml"])
def test_a_novel_has_one_l_in_every_format(book, read, name):
    original = book(name)
    files = {
        "a.epub": epub({"a": elements(original.paragraphs)}),
        "a.docx": docx("".join(f"<w:p>{run(one)}</w:p>" for one in original.paragraphs)),
        "a.txt": Layout(70).apply(original.paragraphs),
    }
    for file, content in files.items():
        found = path_lengths(read(content, file).tokens)
        assert found == pytest.approx(path_lengths(original.tokens), abs=0.01)
