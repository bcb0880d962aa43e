import pytest

from wordpaths.text.reading import read_book
from wordpaths.text.settings import ReadingSettings


@pytest.fixture
def read(tmp_path):
    def read(content, name="book.txt", **choices):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_book(path, ReadingSettings(**choices))

    return read
