"""Gives the books what the catalogue and the sheet say of them, and finds the faults in that."""

import difflib
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from wordpaths.defaults import SCHEMAS
from wordpaths.errors import InputError
from wordpaths.study.books import BOOKS_FOLDER, PART, Book, book_id
from wordpaths.study.catalogue import catalogue_path, is_copy, read_catalogue
from wordpaths.study.columns import lookalike, meaning
from wordpaths.study.sheet import Row, read_sheet
from wordpaths.text.part_names import parts_in
from wordpaths.text.settings import FORMAT_OF_SUFFIX

YES = ("yes", "y", "true", "1", "x", "是")
NO = ("no", "n", "false", "0", "", "否")


def add_catalogue_details(books: list[Book]) -> list[Book]:
    """Returns the namesakes: books with a catalogue's name and another text, which get none."""
    paths = map(catalogue_path, reversed(SCHEMAS["collection"]["enum"]))
    catalogue = {
        one.book.casefold(): one for path in paths for one in read_catalogue(path).values()
    }
    ids = {book.id.casefold(): book.id for book in books}
    namesakes = []
    for book in books:
        if not (entry := catalogue.get(book.id.casefold())):
            continue
        if not is_copy(book, entry):
            namesakes.append(book)
            continue
        book.details |= entry.details
        if original := entry.details.get("translation_of"):
            book.details["translation_of"] = ids.get(original.casefold(), original)
    return namesakes


def sheet_rows(folder: Path, books: list[Book]) -> list[Row]:
    keys = {book.id.casefold() for book in books}

    def is_book(name: str) -> bool:
        return not keys.isdisjoint(keys_of(name))

    paths = sorted(path for path in folder.glob("*") if path.stem.lower() == "books")
    sheets = {
        path: read_sheet(path, is_book) for path in paths if path.suffix.lower() in (".tsv", ".csv")
    }
    filled = [path for path, rows in sheets.items() if rows]
    if len(filled) > 1:
        raise InputError(f"{filled[0]} and {filled[1]} both list books. Keep one of them.")
    unread = [
        path
        for path in paths
        if path.suffix.lower() in (".xlsx", ".xls", ".numbers", ".ods", ".txt")
    ]
    if unread and not filled:
        raise InputError(f"{unread[0]} is not read. Save it as books.csv or books.tsv.")
    return sheets[filled[0]] if filled else []


def add_sheet_details(by_key: dict[str, list[Book]], rows: list[Row]) -> list[str]:
    problems = []
    seen: dict[str, dict[str, str]] = {}
    # An empty cell overrules the catalogue's author, or a header's, only in a sheet that names
    # such books' authors. In any other, such as one that only adds an era, it says nothing.
    known = {
        key
        for key, (book, *_) in by_key.items()
        if "author" in book.details or may_have_header(book)
    }
    named = (row.cells.get("book", "") for row in rows if "author" in row.cells)
    blank = {"author": ""} if any(known.intersection(keys_of(name)) for name in named) else {}
    for place, cells in rows:
        try:
            book = named_book(by_key, "book", cells.get("book", ""))
            details = {name: value for name, value in cells.items() if name != "book"}
            if seen.setdefault(book.id, details) != details:
                raise InputError(f"a second row for {book.id}. Merge the two.")
            book.details |= blank | details
            check_details(details)
            if name := details.get("translation_of"):
                book.details["translation_of"] = original_of(by_key, name).id
        except InputError as error:
            problems.append(f"{place}: {error}")
    return problems


def original_of(by_key: dict[str, list[Book]], name: str) -> Book:
    try:
        return named_book(by_key, "translation_of", name)
    except InputError as error:
        raise InputError(
            f"{error} `translated from` and `original` are this column too: rename one that "
            "holds a language or anything else."
        ) from None


def translation_circles(books: list[Book]) -> list[str]:
    originals = {book.id: book.details.get("translation_of") for book in books}
    problems = []
    for book in originals:
        chain = [book]
        while (original := originals.get(chain[-1])) and original not in chain:
            chain.append(original)
        if original == book == min(chain):
            problems.append(
                f"config/books.tsv: {' to '.join([*chain, book])} is a circle of `translation_of`. "
                "Leave it empty for the original."
            )
    return problems


def split_into_parts(books: dict[str, Book]) -> dict[str, Book]:
    """A part's original is the same part of the original, where that is split alike."""
    split = {}
    for book in books.values():
        try:
            names = parts_in(book.details["parts"]) if "parts" in book.details else []
        except InputError:  # it is among the sheet's problems
            continue
        for name in names:
            part = replace(book, id=f"{book.id}{PART}{name}", part=name)
            part.details = book.details | {"part": name}
            if original := book.details.get("translation_of"):
                part.details["translation_of"] = f"{original}{PART}{name}"
            split[part.id] = part
        if not names:
            split[book.id] = book
    return split


def check_details(details: dict[str, str]) -> None:
    if details.get("exclude", "").lower() not in YES + NO:
        raise InputError(f"`exclude` is {details['exclude']!r}. Write yes, or leave it empty.")
    if "parts" in details:
        parts_in(details["parts"])
    # Taken for a column of the user's own, it would silently change the results.
    for name in details:
        if meant := lookalike(name):
            raise InputError(f"the column `{name}` looks like `{meant}`. Rename it.")


def keys_of(name: str) -> list[str]:
    """A book can be named by its id, or its file's stem, name or path, in any letter case."""
    file = PureWindowsPath(name)
    return [book_id(stem).casefold() for stem in (name, file.name, file.stem)]


def named_book(by_key: dict[str, list[Book]], column: str, name: str) -> Book:
    keys = keys_of(name)
    for key in keys:
        if key in by_key:
            return by_key[key][0]
    close = difflib.get_close_matches(keys[0], by_key, 1)
    hint = (
        f"Did you mean {by_key[close[0]][0].id}?" if close else "Add the book, or correct the name."
    )
    raise InputError(f"`{column}` is {name!r}, but {BOOKS_FOLDER} has no such book. {hint}")


def grouping_column(books: list[Book], column: str) -> str:
    """The column that `group_by` names. Reading a book finds its language, and TEI's header."""
    filled = {name for book in books for name in book.details} | {"language"}
    filled |= {"part"} if "parts" in filled else set()
    filled |= {"title", "author", "year"} if any(map(may_have_header, books)) else set()
    if found := [name for name in (column, meaning(column)) if name in filled]:
        return found[0]
    raise InputError(
        f"`group_by` is {meaning(column)!r}, but config/books.tsv fills in no such column. Add it."
    )


def may_have_header(book: Book) -> bool:
    return FORMAT_OF_SUFFIX.get(book.path.suffix.lower()) == "tei"
