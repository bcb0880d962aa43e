"""The target `rolling`: L at one size along each book."""

TEXT_COLUMNS = ("book", "mode")
