import pytest

from authorship.made_up import distances_of, model_of, texts_of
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
    texts = texts_of(novels)
    model = model_of(texts[::2])
    distances = distances_of(model, [text.whole for text in texts[1::2]])["combined"]
    assert model.winners(distances)["predicted"].tolist() == list(NOVELS)
