"""Reading a book or a string."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from wordpaths.api.progress import progress_bar
from wordpaths.text import reading
from wordpaths.text.settings import ReadingSettings


class Options(TypedDict, total=False):
    """As the workflow's settings and the columns of books.tsv, with the same defaults."""

    marks: Sequence[str]
    body_only: bool
    simplify: bool
    segmenter: Literal["jieba", "jieba-no-hmm", "characters", "spaces"]
    drop_patterns: Sequence[str]
    user_dictionary: Path | str | None
    encoding: str | None
    language: str | None
    part: str | None


def read_book(path: Path | str, **options: Unpack[Options]) -> reading.Reading:
    """Reads a file as the workflow does.

    Parameters
    ----------
    path
        A book in any format and encoding that the workflow reads, or a folder of its chapters.
    **options
        `marks`, `body_only`, `simplify`, `segmenter`, `drop_patterns`, `user_dictionary`,
        `encoding` and `language`, as in the workflow's settings and books.tsv; and one `part`,
        such as `81-120` or `dialogue`.

    Returns
    -------
    Reading
        It has `tokens`, `paragraphs`, `language`, the pieces that were `left_out`, a TEI header's
        `details`, and in `report` the book's row of inputs.tsv.

    Raises
    ------
    InputError
        For a file that cannot be read. The message gives the cause and the remedy.

    Examples
    --------
    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "ferry.html")
    ...     _ = path.write_text("<p>The ferry is <i>late</i>.</p>")
    ...     read_book(path).tokens
    ['the', 'ferry', 'is', 'late', '.']
    """
    with progress_bar("Reading"):
        return reading.read_book(Path(path).expanduser(), ReadingSettings(**options))


def tokenize(text: str, **options: Unpack[Options]) -> list[str]:
    """Reads a string as a book would be read.

    Parameters
    ----------
    text
        Plain text of any length.
    **options
        As for `read_book`.

    Returns
    -------
    list of str
        The words, in lower case, and the marks.

    Examples
    --------
    >>> tokenize("Mr. Lin's boat is late... again!")
    ['mr', "lin's", 'boat', 'is', 'late', '…', 'again', '!']
    """
    with progress_bar("Reading"):
        return reading.read_string(text, ReadingSettings(**options)).tokens
