"""Co-occurrence networks: centralities, small worlds, triads and passages."""

TEXT_COLUMNS = (
    *("book", "other_book", "title", "language", "translation_of", "translator", "author", "group"),
    *("original", "translation", "mode", "token", "source", "target", "keywords", "network"),
    *("triad", "measure", "unit", "left_out", "note", "kind", "name", "quantity"),
)
