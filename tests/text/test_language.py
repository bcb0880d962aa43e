import opencc
import pytest

from text import prose
from wordpaths.errors import InputError
from wordpaths.text.languages.codes import language_code
from wordpaths.text.reading import read_string
from wordpaths.text.settings import ReadingSettings

ENGLISH, CHINESE = "\n".join(prose.english(20)), "\n".join(prose.chinese(20))
FRENCH = "Le bac est arrivé tard, et la meunière a réparé la lanterne du pont. " * 10


def read(text, language=None):
    return read_string(text, ReadingSettings(language=language, segmenter="characters"))


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("zh", ["zh", "ZH", "Chinese", "zh-TW", "zh_Hans", "中文", "Traditional Chinese", " zho "]),
        ("en", ["en", "English", "en-GB", "英文", "American English"]),
        ("fr", ["fr", "French", "fr-CA"]),
        ("sw", ["sw", "sw-CN"]),
        (None, [None, "", " "]),
    ],
)
def test_language_code(code, names):
    assert {language_code(name) for name in names} == {code}


@pytest.mark.parametrize(
    ("text", "language", "script"),
    [
        (ENGLISH, "en", "latin"),
        (ENGLISH + "灯笼", "en", "latin"),
        (CHINESE + "の lantern", "zh", "simplified"),
        (opencc.OpenCC("s2t").convert(CHINESE), "zh", "traditional"),
        (FRENCH, "other", "latin"),
        ("Die Fähre kam so spät, was will man in der Nacht am Ufer tun.", "other", "latin"),
        ("Het was laat en de veerman had geen licht in of op zijn boot.", "other", "latin"),
        ("Паром пришёл поздно, и мельник починил фонарь.", "other", "cyrillic"),
        ("나룻배가 늦게 와서 우리는 다리에서 기다렸다.", "other", "hangul"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_detection(text, language, script):
    reading = read(text)
    assert (reading.language, reading.report["script"]) == (language, script)


def test_another_language_has_the_users_code_and_whole_words():
    assert read(FRENCH, "French").language == "fr"
    assert read("नाव देर से आई।").tokens == ["नाव", "देर", "से", "आई", "."]


@pytest.mark.parametrize(
    ("text", "language"),
    [(CHINESE, "en"), (CHINESE, "fr"), (ENGLISH, "中文"), ("Паром пришёл", "en"), (FRENCH, "en")],
    ids=lambda value: ascii(value[:12]),
)
def test_a_language_that_contradicts_the_text_is_refused(text, language):
    with pytest.raises(InputError, match="Correct `language`"):
        read(text, language)
