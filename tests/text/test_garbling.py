import pytest

from text import prose
from wordpaths.errors import InputError
from wordpaths.text.formats.decoding import decode
from wordpaths.text.formats.garbling import mend


def test_western_text_that_passes_for_shift_jis_is_refused():
    data = ("The boat was late again that night. " * 200 + "“Why?” he said.").encode("cp1252")
    with pytest.raises(InputError, match="not Japanese"):
        mend(*decode(data, "cp932"))


@pytest.mark.parametrize("misread_as", ["cp1250", "cp1252", "mac-roman"])
def test_a_few_garbled_words_are_repaired_and_counted(read, misread_as):
    paragraphs = prose.english(600)
    paragraphs[::20] = ["She saw the café by the quay."] * 30
    sound = "\n".join(paragraphs)
    reading = read(sound.replace("café", "café".encode().decode(misread_as)))
    assert reading.tokens == read(sound).tokens
    assert (reading.report["repaired_words"], reading.report["garbled_words"]) == (30, 0)


def test_a_few_words_past_repair_are_counted(read):
    reading = read("\n".join([*prose.english(600), *["So it isâ€ she said."] * 25]))
    assert reading.report["garbled_words"] == 25


@pytest.mark.parametrize("text", ["«IRMÃ», disse ela.", "ČLOVĚK Ĺúbi ťa.", "Он жил в «Москве»."])
def test_sound_text_is_not_repaired(text):
    assert mend(text, "utf-8", 0) == (text, 0, 0)
