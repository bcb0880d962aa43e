import pytest

from wordpaths.errors import InputError
from wordpaths.text.formats.decoding import decode
from wordpaths.text.formats.garbling import refuse_garbled


def test_western_text_that_passes_for_shift_jis_is_refused():
    data = ("The boat was late again that night. " * 200 + "“Why?” he said.").encode("cp1252")
    with pytest.raises(InputError, match="not Japanese"):
        refuse_garbled(decode(data, "cp932"))
