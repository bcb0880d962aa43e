"""Reads a table that a user typed, or saved from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordpaths.errors import InputError
from wordpaths.study.columns import column_name, meaning
from wordpaths.text.formats.decoding import decode

SEPARATORS = "\t,;|"
BLANKS = re.compile(r"[\s\x00-\x1f\u200b\ufeff]+")
MAX_SHEET_BYTES = 20_000_000
QUOTING = "Remove it, or put the whole cell in quotes and double those inside it."


class Row(NamedTuple):
    place: str  # the file and the line, for messages
    cells: dict[str, str]  # by column; empty cells are left out


def read_sheet(path: Path, is_book: Callable[[str], bool] = bool) -> list[Row]:
    """The rows below the header, which is the first line with a column `book`.

    `is_book` knows the books' names, which tell a row caught between stray quotes from a long cell.
    """
    lines = read_lines(path)
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
            header = [column_name(plain(cell)) for cell in cells]
            if "book" in header or (sum(map(bool, header)) > 1 and "book" in map(meaning, header)):
                below = records(path, lines, number, separator, is_book)
                return list(parsed_rows(path, header, below, separator))
    if "".join(lines).strip():
        raise InputError(
            f"{path}: no line names a column `book`. "
            "Start with a header such as book, title, author, separated by tabs or commas."
        )
    return []


def read_lines(path: Path) -> list[str]:
    if path.stat().st_size > MAX_SHEET_BYTES:
        raise InputError(f"{path}: over {MAX_SHEET_BYTES:,} bytes. Keep only the list of books.")
    if not (data := path.read_bytes()):
        return []
    try:
        text, _, undecodable = decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if undecodable:
        raise InputError(f"{path}: some of its characters cannot be read. Save it as UTF-8.")
    return list(io.StringIO(unicodedata.normalize("NFC", text), newline=None))


def plain(cell: str) -> str:
    return BLANKS.sub(" ", cell).strip()


def records(
    path: Path, lines: list[str], top: int, separator: str, is_book: Callable[[str], bool]
) -> Iterator[tuple[str, list[str]]]:
    """The place and the cells of the header, which is line `top`, and of each row below it."""
    reader = csv.reader(lines[top - 1 :], delimiter=separator, skipinitialspace=True, strict=True)
    place = f"{path}, line {top}"
    width = 0
    try:
        for values in reader:
            width = width or len(values)
            lost_tab = separator == "\t" and len(values) < width and "\t" in "".join(values)
            if lost_tab or any(holds_row(value, separator, is_book) for value in values):
                raise InputError(
                    f"{place}: a quotation mark opens a cell that takes in other cells, up to "
                    f"the next one on line {top + reader.line_num - 1}. {QUOTING}"
                )
            yield place, list(map(plain, values))
            place = f"{path}, line {top + reader.line_num}"
    except csv.Error:
        raise InputError(
            f"{place}: a cell starts with a quotation mark, but does not end with one. {QUOTING}"
        ) from None


def holds_row(cell: str, separator: str, is_book: Callable[[str], bool]) -> bool:
    """A proper cell can have separators and line breaks, but no line that lists a book."""
    rows = [line for line in cell.split("\n") if separator in line and line != cell]
    return any(is_book(plain(part)) for row in rows for part in row.split(separator))


def parsed_rows(
    path: Path, header: list[str], records: Iterator[tuple[str, list[str]]], separator: str
) -> Iterator[Row]:
    columns = columns_of(path, header)
    for place, values in records:
        if any(values[len(header) :]):
            raise InputError(
                f"{place}: more cells than the header has. "
                f"Put quotes around a cell that holds {separator!r}."
            )
        cells = {name: one for name, one in zip(columns, values, strict=False) if name and one}
        if column_name(cells.get("book", "")) == header[columns.index("book")]:
            if list(filter(None, map(column_name, values))) != list(filter(None, header)):
                raise InputError(f"{place}: a second header, unlike the first. Keep one table.")
        elif cells:
            for name in cells.keys() & {"year", "exclude"}:  # pandas writes 1815.0 beside a gap
                cells[name] = cells[name].removesuffix(".0")
            refuse_shadowed(Row(place, cells))
            yield Row(place, cells)


def columns_of(path: Path, header: list[str]) -> list[str]:
    """Beside `title` itself, `书名` is a column of the user's own."""
    columns = [name if meaning(name) in header else meaning(name) for name in header]
    for column, count in Counter(filter(None, columns)).items():
        if count > 1:
            names = " and ".join(f"`{name}`" for name in header if column in (name, meaning(name)))
            raise InputError(f"{path}: two columns are `{column}`: {names}. Rename or delete one.")
    return columns


def refuse_shadowed(row: Row) -> None:
    for name in row.cells:
        if (column := meaning(name)) not in row.cells:
            raise InputError(
                f"{row.place}: `{name}` is filled in, but the column that counts, `{column}`, is "
                "empty. Move the value there, or rename or delete one of the two columns."
            )
