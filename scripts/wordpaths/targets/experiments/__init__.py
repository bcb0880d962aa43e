"""Why marks shorten paths: altered texts, and the paper's growth model."""

TEXT_COLUMNS = (
    *("book", "title", "author", "language", "translation_of", "translator", "mode", "source"),
    *("mark", "text", "left_out", "unit", "note"),
)
