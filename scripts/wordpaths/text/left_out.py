"""The record of what is in a book's file, but is not read as its text."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

COLUMNS = ["why", "times", "characters", "text"]


class Why(StrEnum):
    TITLE_PAGE = "title page or imprint"
    CONTENTS = "contents or navigation"
    FRONT_MATTER = "front matter"
    BACK_MATTER = "back matter"
    NOTICE = "licence or notice"
    WATERMARK = "watermark or advert"
    PAGE_FURNITURE = "running head or page number"
    NOTE_MARK = "note mark"
    NOTE = "note"
    EDITORIAL = "editor's remark or caption"
    HIDDEN = "hidden"
    PATTERN = "drop_patterns"


@dataclass
class LeftOut:
    body_only: bool = True
    pieces: Counter[tuple[Why, str]] = field(default_factory=Counter)

    def add(self, why: Why, text: str) -> None:
        if piece := " ".join(text.split()):
            self.pieces[why, piece] += 1

    def takes(self, why: Why, text: str) -> bool:
        """Whether this paratext is to be left out. If so, it is recorded."""
        if self.body_only:
            self.add(why, text)
        return self.body_only

    def rows(self) -> list[dict[str, str | int]]:
        return [
            {"why": str(why), "times": times, "characters": times * len(text), "text": text}
            for (why, text), times in sorted(self.pieces.items(), key=lambda item: item[0][0])
        ]
