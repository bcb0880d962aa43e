"""Puts a study together from the books' folder, the catalogue and the sheet."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.locations import workflow_root
from wordpaths.study.books import (
    BOOKS_FOLDER,
    PART,
    Book,
    book_id,
    files_of,
    find_books,
    likely_chapters,
    readable,
    whole_of,
)
from wordpaths.study.columns import WORDS, column_name
from wordpaths.study.details import (
    YES,
    add_catalogue_details,
    add_sheet_details,
    grouping_column,
    named_book,
    sheet_rows,
    split_into_parts,
    translation_circles,
)
from wordpaths.study.sheet import read_sheet

SAMPLE_NOTICE = (
    f"{BOOKS_FOLDER}/ is empty, so this run uses the model-written sample. Its numbers say nothing "
    f"about real literature. Put books in {BOOKS_FOLDER}/<group>/, or run the target `fetch`."
)


@dataclass
class Study:
    """`problems` hold up the summaries, but not the work on the books."""

    is_sample: bool
    group_by: str | None = None
    books: dict[str, Book] = field(default_factory=dict)
    excluded: list[Book] = field(default_factory=list)
    twins: list[Book] = field(default_factory=list)  # that have the id of another
    namesakes: list[Book] = field(default_factory=list)  # of books in the catalogue
    problems: list[str] = field(default_factory=list)

    def chosen(self, setting: str, names: list[str | int]) -> list[str]:
        """The ids of the books that a setting names."""
        by_key = {book_id(key).casefold(): [book] for key, book in self.books.items()}
        by_key |= {whole_of(key).casefold(): [book] for key, book in self.books.items()}
        named = [(str(name), named_book(by_key, setting, str(name)).id) for name in names]
        # A book that is split stands for all its parts.
        return [
            key
            for name, found in named
            for key in self.books
            if key == found or (PART not in name and whole_of(key) == whole_of(found))
        ]

    def drawings(self, named: list[str]) -> dict[str, list[str]]:
        """The books of each network figure: each original with its translations, and the named."""
        figures: dict[str, list[str]] = {}
        for book in self.books.values():
            if (original := book.details.get("translation_of", "")) in self.books:
                figures.setdefault(original, [original]).append(book.id)
        paired = {book for books in figures.values() for book in books}
        return figures | {book: [book] for book in named if book not in paired}

    def sheet(self) -> list[dict[str, str]]:
        """The rows of a books.tsv that would give this study."""
        books = (*self.books.values(), *self.excluded)
        rows = {whole_of(book.id): dict(book.details) for book in books if book.details}
        for key, row in rows.items():
            if "parts" in row and key not in self.books:
                row.pop("part", "")
                row |= {name: whole_of(row[name]) for name in row.keys() & {"translation_of"}}
        return [{"book": key, **row} for key, row in rows.items()]

    def rows(self) -> list[dict[str, str]]:
        """What the summaries need to know of each book."""
        root = workflow_root() if self.is_sample else ""
        return [
            {"group": book.group}
            | book.details
            | {"book": book.id, "file": readable(book.path.relative_to(root))}
            for book in self.books.values()
        ]


def assemble_study(group_by: str | None) -> Study:
    """The study in the current folder, or the sample while that has no books."""
    found = find_books(BOOKS_FOLDER)
    study = Study(is_sample=not found)
    if study.is_sample:
        sample = workflow_root() / "resources/sample"
        found, rows = find_books(sample / "books"), read_sheet(sample / "books.tsv")
    else:
        study.namesakes = add_catalogue_details(found)
        rows = sheet_rows(Path("config"), found)
    by_key = defaultdict(list)
    for book in found:
        by_key[book.id.casefold()].append(book)
    study.problems += add_sheet_details(by_key, rows) + translation_circles(found)
    for book, *twins in (by_key[key] for key in sorted(by_key)):
        if twins:
            study.twins += [book, *twins]
            files = " and ".join(readable(one.path) for one in (book, *twins))
            study.problems.append(f"{files} have the same id, {book.id}. Rename or remove one.")
        elif book.details.get("exclude", "").lower() in YES:
            study.excluded.append(book)
        elif not files_of(book.path):
            study.problems.append(
                f"{readable(book.path)}: a broken link or an empty folder. "
                "Put the book itself there, or remove it."
            )
        else:
            study.books[book.id] = book
    study.books = split_into_parts(study.books)
    if not study.books and not study.problems:
        study.problems.append("config/books.tsv excludes every book. Keep at least one.")
    if group_by and not study.is_sample:
        try:
            study.group_by = grouping_column(found, column_name(group_by))
        except InputError as error:
            study.problems.append(str(error))
    elif any(book.details.get("group", book.group) != book.group for book in found):
        study.problems.append(
            "config/books.tsv has a column `group` that differs from the folders. "
            "Set `group_by: group` to use it, or rename it."
        )
    return study


def describe(study: Study) -> str:
    lines = [SAMPLE_NOTICE if study.is_sample else f"Books in {BOOKS_FOLDER}/: {len(study.books)}."]
    if study.excluded:
        lines.append(f"Excluded by books.tsv: {', '.join(book.id for book in study.excluded)}.")
    if own := {name for book in study.books.values() for name in book.details} - {*WORDS, "part"}:
        lines.append(f"Your own columns in books.tsv, for `group_by`: {', '.join(sorted(own))}.")
    for folder in map(readable, likely_chapters([*study.books.values(), *study.twins])):
        lines.append(
            f"Each file in {folder}/ counts as a book. If they are the chapters of one, rename the "
            f"folder to end in .book."
        )
    for book in study.namesakes:
        if book.id in study.books and not book.details.keys() & {"title", "author"}:
            lines.append(
                f"{book.id} is not the catalogue's text of that name, so it has no title, author "
                "or original. Give them in config/books.tsv."
            )
    for book in study.books.values():
        if (original := book.details.get("translation_of")) and original not in study.books:
            lines.append(
                f"{book.id} is in no mean and no pair: its original, {original}, is absent."
            )
    return "\n".join(lines)
