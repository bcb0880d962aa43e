"""A study in a few plain lines, for the terminal and for the results' folder."""

from wordpaths.study.assembly import Study
from wordpaths.study.columns import WORDS
from wordpaths.study.shelf import SHELF

SAMPLE_NOTICE = (
    f"{SHELF}/ is empty, so this run uses the model-written sample. Its numbers say nothing "
    f"about real literature. Put books in {SHELF}/<group>/, or run the target `fetch`."
)


def describe(study: Study) -> str:
    lines = [SAMPLE_NOTICE if study.is_sample else f"Books in {SHELF}/: {len(study.books)}."]
    if study.excluded:
        lines.append(f"Excluded by books.tsv: {', '.join(book.id for book in study.excluded)}.")
    if own := {name for book in study.books.values() for name in book.details} - WORDS.keys():
        lines.append(f"Your own columns in books.tsv, for `group_by`: {', '.join(sorted(own))}.")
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
