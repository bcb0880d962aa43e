import opencc
import pytest

from text import prose
from text.passages import PASSAGES
from wordpaths.errors import InputError
from wordpaths.text.languages import extras
from wordpaths.text.languages.codes import language_code
from wordpaths.text.languages.function_words import function_words
from wordpaths.text.languages.lemmas import lemmas_of
from wordpaths.text.languages.rules import RULES
from wordpaths.text.reading import read_book, read_string
from wordpaths.text.settings import ReadingSettings

ENGLISH, CHINESE = "\n".join(prose.english(20)), "\n".join(prose.chinese(20))
FRENCH = "Le bac est arrivé tard, et la meunière a réparé la lanterne du pont. " * 10


def read(text, language=None):
    return read_string(text, ReadingSettings(language=language))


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
        (FRENCH, "fr", "latin"),
        ("Die Fähre kam so spät, was will man in der Nacht am Ufer tun.", "de", "latin"),
        ("Het was laat en de veerman had geen licht in of op zijn boot.", "nl", "latin"),
        ("Паром пришёл поздно, и мельник починил фонарь.", "ru", "cyrillic"),
        ("나룻배가 늦게 와서 우리는 다리에서 기다렸다.", "ko", "hangul"),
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
    [(CHINESE, "en"), (CHINESE, "fr"), (ENGLISH, "中文"), ("Паром пришёл", "en")],
    ids=lambda value: ascii(value[:12]),
)
def test_a_language_that_contradicts_the_text_is_refused(text, language):
    with pytest.raises(InputError, match="Correct `language`"):
        read(text, language)


def test_the_sheet_overrides_what_is_detected():
    report = read(FRENCH, "en").report
    assert (report["language"], report["rules"], report["detected_language"]) == ("en", "en", "fr")


@pytest.mark.parametrize("language", PASSAGES)
def test_each_language_is_detected_and_has_rules_and_function_words(language):
    reading = read(PASSAGES[language])
    assert reading.language == reading.report["rules"] == language
    assert sum(token in ".?" for token in reading.tokens) == 3
    assert function_words(language) & set(reading.tokens)
    assert {*PASSAGES, "en", "zh"} == set(RULES)


def test_any_other_language_is_read_by_unicodes_rules():
    reading = read("Het was laat en de veerman had geen licht in of op zijn boot.")
    assert (reading.language, reading.report["rules"]) == ("nl", "unicode")
    assert read("เรือข้ามฟากมาช้า").tokens == ["เรือ", "ข้าม", "ฟาก", "มา", "ช้า", "¶"]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "L’eau qu’il boit aujourd’hui.", "l' eau qu' il boit aujourd'hui ."),
        ("fr", "« Viens ! » dit-il à M. Roux.", "viens ! dit il à m roux ."),
        ("fr", "Y a-t-il un rendez-vous ? Va-t’en.", "y a il un rendez-vous ? va t' en ."),
        ("fr", "Donne-le-moi jusqu’à l’« aube ».", "donne le moi jusqu' à l' aube ."),
        (
            "fr",
            "Peut-être l'arc-en-ciel, etc. Il part.",
            "peut-être l' arc-en-ciel , etc . il part .",
        ),
        ("it", "L'acqua dell'isola.", "l' acqua dell' isola ."),
        ("it", "Un po' d' acqua, ‘bella’ sig. Rossi.", "un po d' acqua , bella sig rossi ."),
        ("de", "Am 3. Mai kam z. B. der Wagen.", "am 3 mai kam z b der wagen ."),
        (
            "de",
            "Er zählte bis 3. Dann kam 1848. Karl ging.",
            "er zählte bis 3 . dann kam 1848 . karl ging .",
        ),
        (
            "de",
            "»Ludwig XIV. war da«, sagte Jan. So war Jan, ja.",
            "ludwig xiv war da , sagte jan . so war jan , ja .",
        ),
        ("de", "Der Haus-\nund Hofmeister.", "der haus und hofmeister ."),
        ("ru", "Лодки, сети и т. д. лежали там.", "лодки , сети и т д лежали там ."),
        ("ru", "— Это я. Иван и А. С. Пушкин, что́ же.", "это я . иван и а с пушкин , что же ."),
        ("es", "¿Vino el Sr. Ruiz? ¡Sí!", "vino el sr ruiz ? sí !"),
        ("es", "—Ven —dijo D. Juan—. Ya.", "ven dijo d juan . ya ."),
        ("pt", "A sr.ª D. Maria mora no 1.º andar.", "a sra d maria mora no 1o andar ."),
        ("pl", ",,Idę” — rzekł ks. Piotr 3. maja.", "idę rzekł ks piotr 3 maja ."),
        ("cs", "„Dne 5. května,“ řekl p. Novák.", "dne 5 května , řekl p novák ."),
        ("hu", "1848. március 15-én II. József nem élt.", "1848 március 15-én ii józsef nem élt ."),
        ("tr", "IŞIK İstanbul'a geldi.", "ışık istanbul'a geldi ."),
        ("ko", "“가자”라고 말했다.", "가자라고 말했다 ."),
        ("ko", "학교(學校)에서 學生이 왔다.", "학교에서 學生이 왔다 ."),
        ("ja", "渡し場に着いた、と國の人は言う。", "渡し場 に 着い た 、 と 國 の 人 は 言う ."),
        ("zh", "约翰．史密斯来了。", "约翰 史密斯 来 了 ."),
        ("zh", "不见了．只见那人来了。", "不见 了 . 只见 那人来 了 ."),
    ],
)
def test_rules(language, text, expected):
    assert " ".join(read(text, language).tokens) == expected


LEGACY = {
    **dict.fromkeys(["fr", "de", "es", "pt", "it"], ("cp1252",)),
    **dict.fromkeys(["pl", "cs", "hu"], ("cp1250", "iso8859-2")),
    "ru": ("cp1251", "koi8-r"),
    "tr": ("cp1254", "iso8859-9"),
    "ja": ("shift-jis", "euc-jp"),
    "ko": ("euc-kr",),
}


@pytest.mark.parametrize(("language", "encoding"), [(a, b) for a in LEGACY for b in LEGACY[a]])
def test_a_legacy_encoding_gives_the_same_tokens(tmp_path, language, encoding):
    text = f"{PASSAGES[language]}\n" * 2
    (path := tmp_path / "book.txt").write_text(text, encoding)
    assert read_book(path, ReadingSettings()).tokens == read(text).tokens


@pytest.mark.parametrize(("euro", "encoding"), [(b"\x80", "gbk"), (b"\xa3\xe1", "big5")])
def test_the_euro_as_windows_saves_it(tmp_path, euro, encoding):
    text = CHINESE if encoding == "gbk" else opencc.OpenCC("s2tw").convert(CHINESE)
    text = text.replace("。", "€。")
    (path := tmp_path / "book.txt").write_bytes(
        euro.join(one.encode(encoding) for one in text.split("€"))
    )
    assert read_book(path, ReadingSettings()).paragraphs == text.split("\n")


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Die Kinder gingen.", "der kind gehen ."),
        ("ru", "Дети вернулись.", "ребенок вернуться ."),
        ("ja", "船が着いた。", "船 が 着く た ."),
        ("ko", "아이들은 집으로 돌아갔다.", "아이들 집 돌아가다 ."),
        ("zh", "我们来了。", "我们 来 了 ."),
    ],
)
def test_lemmas(language, text, expected):
    assert " ".join(lemmas_of([read(text, language).tokens], [text], language)) == expected


def test_a_language_without_lemmas():
    assert lemmas_of([["ọkọ̀", "dé"]], ["Ọkọ̀ dé"], "yo") is None


def test_nothing_is_installed_from_a_compute_node(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPATHS_CACHE", str(tmp_path))
    monkeypatch.setenv("SLURM_JOB_ID", "7")
    with pytest.raises(InputError, match=r"Japanese dictionary.*login node"):
        extras.install("sudachipy")
    assert read(ENGLISH).language == "en"
    assert not any(path.is_dir() for path in (tmp_path / "extras").iterdir())
