"""Reading and writing results. `records` does without pandas, which is slow to import."""
