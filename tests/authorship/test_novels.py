import pytest

from wordpaths.targets.authorship.model import Model
from wordpaths.targets.authorship.texts import numbered
from wordpaths.text.reading import read_book
from wordpaths.text.settings import ReadingSettings

NOVELS = {
    "Austen": ["northanger-abbey", "pride-and-prejudice"],
    "Twain": ["tom-sawyer", "connecticut-yankee"],
    "Melville": ["typee", "omoo"],
}


@pytest.fixture(scope="module")
def novels(corpus):
    folder = corpus / "study/resources/books/EN"
    return [
        (book, author, read_book(folder / f"{book}.txt", ReadingSettings()).tokens)
        for author, books in NOVELS.items()
        for book in books
    ]


def test_one_novel_each_tells_the_others(novels):
    texts = numbered(novels, "en")
    model = Model(texts[::2])
    distances = model.distances([text.whole for text in texts[1::2]])["combined"]
    assert model.winners(distances)["predicted"].tolist() == list(NOVELS)
