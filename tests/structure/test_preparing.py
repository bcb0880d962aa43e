from itertools import accumulate

import pandas as pd
import pytest

from wordpaths.defaults import DEFAULTS
from wordpaths.errors import InputError
from wordpaths.targets.structure.preparing import prepare
from wordpaths.text.languages.abbreviations import stop_remover
from wordpaths.text.languages.rules import UNICODE
from wordpaths.text.marks import chosen_marks
from wordpaths.text.tokens import Tokeniser


def prepared(*texts, language="en", **settings):
    each = list(
        map(
            Tokeniser(chosen_marks(DEFAULTS["marks"]), UNICODE).tokens,
            map(stop_remover(UNICODE, ""), texts),
        )
    )
    starts = list(accumulate(map(len, each[:-1]), initial=0))
    tokens = [token for paragraph in each for token in paragraph]
    paragraphs = pd.DataFrame({"start": starts, "text": texts})
    return prepare("book", tokens, paragraphs, language, **settings)


def test_by_default_the_tokens_stay():
    book = prepared("The old men were home.")
    assert " ".join(book.tokens) == "the old men were home ."
    assert book.stopwords == ["the", "were"]


def test_lemmas_follow_the_part_of_speech():
    texts = "She leaves the dry leaves.", "Then Mr. Banks’s dog saw Mr. Banks on the river banks"
    book = prepared(*texts, lemmatize=True)
    assert " ".join(book.tokens[:6]) == "she leave the dry leaf ."
    assert " ".join(book.tokens[6:]) == "then mr banks's dog see mr banks on the river bank ¶"


def test_an_irregular_form_comes_before_a_suffix_rule():
    book = prepared("They put the ashes on the better shelves.", lemmatize=True)
    assert " ".join(book.tokens) == "they put the ash on the good shelf ."


@pytest.mark.parametrize(
    ("language", "grammar", "content"),
    [
        ("en", "the shall thou didn't", "name side front empty serious say go"),
        ("zh", "的 了 不是 因为 他们", "人 说 看 打 大 好 时候 年"),
    ],
)
def test_only_function_words_are_stop_words(language, grammar, content):
    book = prepared(f"{grammar} {content}", language=language)
    assert book.stopwords == sorted(grammar.split())


def test_lemmas_without_stop_words():
    texts = "Our children were playing games.", "I don't", "Geese flew!"
    book = prepared(*texts, lemmatize=True, remove_stopwords=True)
    assert " ".join(book.tokens[:5]) == "child play game . ¶"
    assert book.paragraph_starts == [0, 4, 5]


@pytest.mark.parametrize("text", ["我们 的 花园 ， 这个 月亮", "我們 的 花园 ， 這個 月亮"])
def test_chinese_loses_its_stop_words_in_either_script_and_keeps_its_marks(text):
    book = prepared(text.replace("，", ","), language="zh", remove_stopwords=True, lemmatize=True)
    assert book.tokens == ["花园", ",", "月亮", "¶"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_users_list_replaces_the_kept_one(tmp_path, encoding):
    path = tmp_path / "list.txt"
    path.write_text("# the animals\r\nCat\r\n\r\n  don’t\r\n說\r\n", encoding)
    book = prepared("The cat: don't 说 go", remove_stopwords=True, stopwords=str(path))
    assert book.tokens == ["the", ":", "go", "¶"]


def test_what_the_user_must_mend(tmp_path):
    with pytest.raises(InputError, match=r"nowhere\.txt is missing"):
        prepared("a b", stopwords=str(tmp_path / "nowhere.txt"))
    with pytest.raises(InputError, match="book: fewer than two different words"):
        prepared("It is the cat.", remove_stopwords=True)
    with pytest.raises(InputError, match="no stop word list for the language `other`"):
        prepared("x y", language="other", remove_stopwords=True)
