"""The target `atlas`: the effect of punctuation in every language, and what explains it."""

TEXT_COLUMNS = (
    "book",
    "language",
    "form",
    "setting",
    "value",
    "mode",
    "unit",
    "left_out",
    "note",
    "test",
)
