"""What a user can choose about the reading of a book, and its limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wordpaths.defaults import DEFAULTS, SCHEMAS
from wordpaths.errors import InputError
from wordpaths.text.part_names import parts_in

FORMAT_OF_SUFFIX = {
    ".txt": "txt",
    ".md": "md",
    ".markdown": "md",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".epub": "epub",
    ".xml": "tei",
    ".tei": "tei",
    ".docx": "docx",
    ".pdf": "pdf",
    ".conllu": "conllu",
    ".zip": "zip",
}
BOOK_SUFFIXES = tuple(FORMAT_OF_SUFFIX)  # in lower case; a file's may be in any
MAX_BOOK_BYTES = 200_000_000
MAX_BOOK_FILES = 20_000  # or pages of a PDF


@dataclass
class ReadingSettings:
    marks: Sequence[str] = tuple(DEFAULTS["marks"])
    body_only: bool = DEFAULTS["body_only"]
    simplify: bool = DEFAULTS["simplify"]
    segmenter: str = DEFAULTS["segmenter"]
    drop_patterns: Sequence[str] = tuple(DEFAULTS["drop_patterns"])
    user_dictionary: Path | str | None = DEFAULTS["user_dictionary"]
    encoding: str | None = None
    language: str | None = None
    part: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.simplify, str) or isinstance(self.body_only, str):
            raise TypeError("simplify and body_only are True or False, not strings.")
        if self.segmenter not in (segmenters := SCHEMAS["segmenter"]["enum"]):
            raise InputError(
                f"{self.segmenter!r} is not a segmenter. Choose one of {', '.join(segmenters)}."
            )
        if self.part and self.part not in parts_in(self.part):
            raise InputError("`part` is one range of chapters, narration or dialogue.")
        self.marks, self.drop_patterns = (
            [one] if isinstance(one, str) else one for one in (self.marks, self.drop_patterns)
        )
