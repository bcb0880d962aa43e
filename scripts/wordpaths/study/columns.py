"""Which of the sheet's columns a header means, however the user words it."""

import difflib
import re
import unicodedata

# The words that name each column. They are model-written.
WORDS = {
    "book": "filename 文件 文件名 檔名 檔案 檔案名",
    "title": "title titles 书名 書名 标题 標題 题目 題目 篇名 作品 作品名",
    "author": "author authors writer writers written_by 作者 作者名 作者姓名 著者 作家",
    "year": "year publication published 年份 出版年 出版年份",
    "language": "language languages lang 语言 語言 语种 語種",
    "translation_of": "translation_of translated_from translation_from original "
    "原著 原作 原书 原書 译自 譯自",
    "translator": "translator translators translated_by 译者 譯者 译者姓名 譯者姓名",
    "encoding": "encoding charset 编码 編碼",
    "edition": "edition 版本",
    "parts": "parts",
    "exclude": "exclude excluded skip omit ignore 排除",
}
COLUMN_OF_WORD = {word: column for column, words in WORDS.items() for word in words.split()}
# These leave the meaning as it is: `Name of the author` is `author`, but `author gender` is not.
FILLERS = {"the", "of", "s", "name", "names", "full", "first", "book", "file", "code", "pinyin"}
FILE_NAMES = ("file", "file_name", "book_file", "book_id")
# `translation` could point either way, and `include` is the opposite of `exclude`.
DOUBTFUL = {"translation": "translation_of", "include": "exclude", "included": "exclude"}


def column_name(text: str) -> str:
    """
    >>> column_name(" Translation of")
    'translation_of'
    """
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def meaning(name: str) -> str:
    """The column that this one stands for, or itself if it is the user's own.

    >>> [meaning(name) for name in ("author(s)", "作者_author", "author_gender")]
    ['author', 'author', 'author_gender']
    """
    if name in FILE_NAMES:
        return "book"
    columns = {COLUMN_OF_WORD.get(word) for word in telling_words(name)}
    return (columns.pop() if len(columns) == 1 else None) or name


def lookalike(name: str) -> str | None:
    """The column that one of the user's own may be a slip for."""
    match telling_words(name):
        case [word] if word in DOUBTFUL:
            return DOUBTFUL[word]
        case [word] if meaning(name) == name and name not in WORDS:
            close = difflib.get_close_matches(word, WORDS.keys() - {"parts"}, 1, 0.8)
            # `authority` is another word, and `auther` a slip.
            return next((column for column in close if len(word) < len(column) + 2), None)
    return None


def telling_words(name: str) -> list[str]:
    name = unicodedata.normalize("NFKC", name)
    words = re.findall(r"(?:transl[a-z]+|written)_(?:of|from|by)|[a-z]+|[^\W_a-z]+", name)
    return [word for word in words if word not in FILLERS]
