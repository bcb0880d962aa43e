"""The target `robustness`: every finding again, under each defensible choice."""

TEXT_COLUMNS = ("book", "finding", "setting", "value", "mode", "verdict", "hangs_on", "title")
