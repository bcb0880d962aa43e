import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordpaths.defaults import DEFAULTS
from wordpaths.errors import InputError
from wordpaths.text.marks import is_mark
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings

FAMILY = "👨\u200d👩\u200d👧"


def tokens(text, **choices):
    return " ".join(read_string(text, ReadingSettings(**choices)).tokens)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don't go, don’t GO!", "don't go , don't go !"),
        ("To-morrow--or never—who knows?", "to-morrow or never who knows ?"),
        ("Mr. Reed met Mrs. Reed and Dr. Vale.", "mr reed met mrs reed and dr vale ."),
        ("_Mr._ Reed's _own_ any_body_.", "mr reed's own anybody ."),
        ("Pay 3.14 or 1,000, by 10:30.", "pay 3.14 or 1,000 , by 10:30 ."),
        ("Count 1,2,3.", "count 1 , 2 , 3 ."),
        ("J. B. Reed came. So did I. He left.", "j b reed came . so did i . he left ."),
        ("Try plan B. Then rest.", "try plan b . then rest ."),
        ("CHAPTER V. Rain", "chapter v . rain ¶"),
        ("No. 5 is ours. No. Never.", "no 5 is ours . no . never ."),
        ("At 5 p.m. we ate. At 6 p.m. We slept.", "at 5 p.m we ate . at 6 p.m . we slept ."),
        ("Pots, pans, etc., and so on.", "pots , pans , etc , and so on ."),
        ("Wait... no . . . well…… so......", "wait … no … well … so …"),
        ("‘Tis the boys’ (old) “den”!!", "tis the boys old den ! !"),
        ("A ﬁne ＣＡＦÉ;", "a fine café ;"),
        ("See www.example.com/a.html, then go.", "see www.example.com/a.html , then go ."),
        ("ze\u200bro wi\u200dd\u00adth\u2060 ① □ ½ © ¶ gone.", "zero width gone ."),
        ("He said:\n“Go.”\n* * *\nThe end", "he said : ¶ go . the end ¶"),
    ],
)
def test_english(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我们看见了灯笼。", "我们 看见 了 灯笼 ."),
        ("我們看著燈籠．", "我们 看着 灯笼 ."),
        ("著名作家看著名著．", "著名作家 看着 名著 ."),
        ("「母亲」、『孩子』……好！！", "母亲 、 孩子 … 好 ! !"),
        ("母亲......孩子。。。冬天⋯⋯。", "母亲 … 孩子 … 冬天 … ."),
        ("母亲买了３．１４个iPhone和T恤", "母亲 买 了 3.14 个 iphone 和 t恤 ¶"),
        ("我们的SHORT恤很好看", "我们 的 short 恤 很 好看 ¶"),
        ("一九○五年，二〇〇八年。", "一九〇五 年 , 二〇〇八 年 ."),
        ("母亲①\u3000孩\u200b子□𠮷。", "母亲 孩子 𠮷 ."),
        ("我们看见阿Q.他不知道.", "我们 看见 阿q . 他 不 知道 ."),
        ("\u2f08民的孩子。", "人民 的 孩子 ."),
    ],
)
def test_chinese(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("mark", "forms"),
    [
        (".", ".。．﹒｡︒"),
        (",", ",，﹐︐"),
        ("!", "!！﹗︕"),
        ("?", "?？﹖︖"),
        (";", ";；﹔︔"),
        (":", ":：﹕︓︰∶"),
        ("…", "…⋯︙‥"),
        ("、", "、﹑､︑"),
    ],
)
def test_every_form_is_one_mark_in_a_text_and_in_the_setting(mark, forms):
    for form in forms:
        text = f"母亲{form}孩子"
        assert tokens(text, segmenter="characters", marks=(form,)) == f"母 亲 {mark} 孩 子"


@pytest.mark.parametrize("emoji", ["👍🏽", FAMILY, "1️⃣", "🇨🇳", "ℹ️", "🅰️", "🈶", "㊗️", "❤️", "☝🏽"])
def test_an_emoji_is_one_mark(emoji):
    assert tokens(f"ah{emoji}{emoji}so.") == f"ah {emoji} {emoji} so ."
    assert tokens(f"ah{emoji}so.", marks=(".",)) == "ah so ."
    assert is_mark(emoji)


def test_an_emoji_is_the_same_with_and_without_its_selector():
    assert tokens("ah ❤ ❤️ so ⭐️ ⭐.") == "ah ❤️ ❤️ so ⭐ ⭐ ."


def test_quotes_brackets_and_dashes_can_be_kept():
    for extra in (("“", "（", "——"), ("「」", "]", "--"), ("quotes", "brackets", "dashes")):
        found = tokens("“Oh” 「a」 (b) 《c》 d--e——it's.", marks=(*DEFAULTS["marks"], *extra))
        assert found == '" oh " " a " ( b ( ( c ( d — e — it\'s .'


@pytest.mark.parametrize("entry", ["", " ", "a", "的", "7", ".,", "①", "_"])
def test_an_entry_that_is_no_mark_is_refused(entry):
    with pytest.raises(InputError, match="is not a mark"):
        tokens("two words", marks=(entry,))


def test_paragraphs_keep_their_form_and_know_their_first_token():
    reading = read_string("第一回\t燈籠\n\n——\n我們回來了。\n", ReadingSettings())
    assert reading.paragraphs == ["第一回 燈籠", "我們回來了。"]
    assert reading.paragraph_starts == [0, 3]


ODD = st.sampled_from([*" \n\r\t\f.,-'_<>&;[]…。\u200d\ufe0f\u20e3\u0301ʼℹ1aA👍🏽", "Mr.", "&#0;"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(ODD | st.characters(), max_size=30).map("".join))
def test_any_text_gives_well_formed_tokens(noise):
    text = "the ferry and the bridge " * 8 + noise
    choices = ReadingSettings(segmenter="characters")
    reading = read_string(text, choices)
    for token in reading.tokens:
        assert token.split() == token.splitlines() == [token]
        if is_mark(token):
            assert token in DEFAULTS["marks"] or not token.isascii()
        else:
            assert not any(unicodedata.category(c) in ("Cc", "Cf") for c in token)
    for paragraph in reading.paragraphs:
        assert paragraph.splitlines() == [paragraph]
        assert "\t" not in paragraph
    assert reading.paragraph_starts == sorted(set(reading.paragraph_starts))
    assert read_string(unicodedata.normalize("NFD", text), choices).tokens == reading.tokens
