"""A folder for each target: its tables, its figures and its part of the report."""
