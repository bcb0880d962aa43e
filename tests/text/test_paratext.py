"""Paratext is planted in a book, which must then give the tokens that it gave without."""

import random
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from text import prose
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings

TITLES = ["The Ferry", "The Mill", "The Orchard", "The Bridge", "The Winter"]
HEADINGS = [
    f"{number}. {title}"
    for number, title in zip(["I", "II", "III", "IV", "V"], TITLES, strict=True)
]
CHINESE = prose.chinese(300)


def book(closing=(), headings=HEADINGS, seed=0):
    chapters = (
        [heading, *prose.english(40, seed + n), *closing] for n, heading in enumerate(headings)
    )
    return [paragraph for chapter in chapters for paragraph in chapter]


def read(paragraphs, **choices):
    text = paragraphs if isinstance(paragraphs, str) else "\n\n".join(paragraphs)
    return read_string(text, ReadingSettings(segmenter="characters", **choices))


def assert_left_out(planted, sound, why):
    reading = read(planted)
    assert reading.tokens == read(sound, body_only=False).tokens
    assert why in {piece["why"] for piece in reading.left_out}
    assert len(read(planted, body_only=False).tokens) > len(reading.tokens)


PAGES = [f"{heading} {3 + 16 * n}" for n, heading in enumerate(HEADINGS)]
SUMMARIES = [line for one in HEADINGS for line in (one, "They meet, and the lantern is mended.")]
IMPRINT = [
    "Copyright © 1999 by A. Writer",
    "This is a work of fiction. Nobody in it is real.",
    "ISBN 0-00",
]


@pytest.mark.parametrize(
    ("front", "why"),
    [
        (["CONTENTS\n" + "\n".join(PAGES[:2])], "contents"),
        (["Table des matières", *HEADINGS], "contents"),
        (["Contents", *TITLES], "contents"),
        (["CONTENTS", *SUMMARIES], "contents"),
        ([f"{one[:-2]}. . . . {one[-2:]}" for one in PAGES], "contents"),
        (HEADINGS, "contents"),
        (["THE FERRY", "A Novel", "by A. Writer", "London, 1900"], "title page"),
        (["THE FERRY", *IMPRINT, "For my mother", "CONTENTS", *PAGES], "title page"),
    ],
)
def test_front_matter(front, why):
    assert_left_out(
        [*front, *book()], book(), why + (" or navigation" if why == "contents" else " or imprint")
    )


@pytest.mark.parametrize(
    ("back", "why"),
    [
        (["Оглавление", *PAGES], "contents or navigation"),
        (["Transcriber's Notes", "Some spellings were changed."], "back matter"),
        (["Printed in England by a press", *IMPRINT], "back matter"),
        (["NOTES", "1. A boat.", "It is flat.", "2. A lamp."], "note"),
    ],
)
def test_back_matter(back, why):
    assert_left_out([*book(), *back], book(), why)


def test_chinese_contents():
    headings = [f"第{number}回 船夫等灯笼 母亲修{number}壶" for number in "一二三四五"]
    sound = [one for n, heading in enumerate(headings) for one in (heading, *CHINESE[n::5])]
    assert_left_out(["渡口", "作者：无名", *headings, *sound], sound, "contents or navigation")


def test_each_volume_loses_its_own_title_page():
    volume = [
        "*** START OF THE PROJECT GUTENBERG EBOOK X ***",
        "THE FERRY",
        "By A. Writer",
        *book(),
    ]
    volume += ["*** END OF THE PROJECT GUTENBERG EBOOK X ***", "Some terms follow."]
    assert_left_out(volume * 2, book() * 2, "licence or notice")


@pytest.mark.parametrize(
    "notice",
    [
        "This work is in the public domain because its author died long ago.",
        "Read the latest chapter at our site!",
        "Это произведение перешло в общественное достояние.",
        "Previous chapter | Next chapter",
    ],
)
def test_a_notice_on_every_chapter(notice):
    assert_left_out(book([notice]), book(), "licence or notice")


def test_a_notice_at_the_end_of_a_paragraph():
    notice = " The text is in the public domain."
    planted = [one + notice * (n % 30 == 5) for n, one in enumerate(prose.english(200))]
    assert_left_out(planted, prose.english(200), "licence or notice")


@pytest.mark.parametrize(
    "paragraphs",
    [
        book(["And the river runs on to the sea"]),
        book(["And still the ferry waits.", "Heigh-ho, the wind and the rain"]),
        book(headings=[f"Chapter {n}" for n in range(1, 15)]),
        book(headings=[str(n) for n in range(1, 9)]),
        book(["She made a list:", "1. Bread.", "2. Oil.", "3. Salt."]),
        ["The Ferry", *prose.english(30)],
        ["“Tom!”", "No answer.", *book()],
        [
            "He had sold the copyright of his only book, and he was sorry for it ever after.",
            *book(),
        ],
        [one for n in range(1, 40) for one in (f"Chapter {n}", prose.english(1, n)[0])],
        [one for n in range(1, 30) for one in (f"May {n}", *prose.english(4, n))],
        [
            one
            for n in range(30)
            for one in (*CHINESE[10 * n :][:10], "欲知后事如何，且听下回分解。")
        ],
        [f"{one}（见上）" for one in CHINESE],
        ["He wrote to the publishers.", "“No publishing for me,” he said.", *book()],
        ["Prelude", "“Is it late?”", "“It is.”", *book()],
        [
            one
            for n in range(9)
            for one in ("天上飘着些微云，" + "啊" * (9 + 3 * n), "教我如何不想她")
        ],
        [one for n in range(1, 13) for one in (f"{n} MARCH", *prose.english(4, n))],
        [*book(), *(f"{who} worked at Example.com." for who in ("She", "He", "They"))],
        [*book()[:50], "Notes", "1. Buy bread.", "2. Mend the lamp.", *book()[50:]],
    ],
)
def test_what_is_the_authors_stays(paragraphs):
    assert read(paragraphs).paragraphs == paragraphs


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "(青竹书屋 www.example.com 首发)",
            "（青竹书屋ｗｗｗ．ｅｘａｍｐｌｅ．ｃｏｍ）",
            "【青竹书屋】",
        ],
        ["[w w w.example.c0m]", "(www。example。com 首发)", "(example.com)"],
        ["青竹书屋www.example.com首发", "请记住本站 WWW.example.com"],
        ["www.example.com"],
    ],
)
def test_watermarks(spellings):
    rng = random.Random(0)
    planted = [
        one.replace("，", rng.choice(spellings) + "，", n % 5 == 0) for n, one in enumerate(CHINESE)
    ]
    assert_left_out(planted, CHINESE, "watermark or advert")


def test_an_advert_that_is_a_sentence():
    planted = [
        one.replace(". ", ". Find more at books.example.com for free. ", 1) for one in book()
    ]
    assert_left_out(planted, book(), "watermark or advert")


HEADS = [
    lambda page: f"\n{page}  THE FERRY\n",
    lambda page: f"\n{page}\n",
    lambda page: f"\n{page}  A. WRITER\n" if page % 2 else f"\nThe Ferry Tales  {page}\n",
    lambda page: f"\n{page}\n\nFERRY TALES\n",
    lambda page: f"\n{page}\n\fFerry Tales\n",
]


@settings(max_examples=30)
@given(st.sampled_from(HEADS), st.integers(18, 40), st.integers(0, 99))
def test_running_heads(head, height, seed):
    sound = book(seed=seed)
    lines = "\n\n".join(textwrap.fill(one, 66) for one in sound).split("\n")
    for page, place in reversed(list(enumerate(range(height, len(lines), height), 12))):
        lines.insert(place, head(page))
    assert_left_out("\n".join(lines), sound, "running head or page number")


@pytest.mark.parametrize(
    ("mark", "label"),
    [
        ("[{}]", "[{}] "),
        ("[^{}]", "[^{}]: "),
        ("〔{}〕", "〔{}〕"),
        ("[{}]", "{}\n\n"),
        ("{}", "{}. "),
    ],
)
def test_notes_at_the_end(mark, label):
    marked = [f"The mill{mark.format(n)} stood." for n in range(1, 7)]
    notes = [f"{label.format(n)}It ground corn." for n in range(1, 7)]
    assert_left_out([*book(), *marked, *notes], [*book(), *["The mill stood."] * 6], "note")


@pytest.mark.parametrize(
    "planted",
    [
        ["The mill[1] stood.", "[1] It ground corn."],
        ["The mill[A] stood.", "[Footnote A: It ground\ncorn.]"],
        ["The mill* stood.", "* It ground corn."],
        ["The mill① stood.", "①It ground corn."],
    ],
)
def test_footnotes(planted):
    assert_left_out(book(planted), book(["The mill stood."]), "note")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A remarkable, a remark-\nable day.", "a remarkable , a remarkable day ."),
        ("A well-known, a well-\nknown day.", "a well-known , a well-known day ."),
        (
            "So remarkable, so remark-\nable a lan-\ntern.",
            "so remarkable , so remarkable a lantern .",
        ),
        (
            "So well-known, so well-\nknown a sea-\ndog.",
            "so well-known , so well-known a sea-dog .",
        ),
        ("A lantern, a lan- tern, a lan¬\ntern.", "a lantern , a lantern , a lantern ."),
        ("A lantern, a lan-\n\n[Pg 3]\n\ntern.", "a lantern , a lantern ."),
    ],
)
def test_hyphens_at_line_ends(text, expected):
    assert " ".join(read(text).tokens) == expected


def test_the_story_between_two_notes_stays():
    story = ["She went home.", "It rained."]
    planted = ["The mill[1] and the weir[2] stood.", "[1] A mill.", *story, "[2] A weir."]
    assert_left_out(book(planted), book(["The mill and the weir stood.", *story]), "note")
