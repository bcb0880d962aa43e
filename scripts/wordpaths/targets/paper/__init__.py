"""The default target: the paper's tables, figures and claims, and the main report."""

TEXT_COLUMNS = (
    *("book", "file", "sha256", "title", "author", "year", "edition", "language", "group", "mode"),
    *("translation_of", "translator", "original", "translation", "name", "kind", "token", "mark"),
    *("source", "network", "first", "second", "first_language", "second_language", "unit"),
    *("claim", "paper", "study", "note", "left_out", "warning", "common_note", "common_left_out"),
    *("common_note_original", "common_note_translation", "rules", "detected_language"),
    *("begins", "ends", "why", "example", "part", "question", "term", "outcome", "reference"),
    *("finding", "quantity", "law", "setting", "verdict", "hangs_on", "form", "value"),
    *("marks", "across", "model", "measure"),
)
