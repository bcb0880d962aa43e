"""Who wrote a disputed book, and how far that answer can be trusted."""

TEXT_COLUMNS = (
    *("book", "title", "author", "language", "kind", "source", "target", "second", "predicted"),
    *("candidate", "method", "note", "verdict", "feature", "held_out", "band"),
)
