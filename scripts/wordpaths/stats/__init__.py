"""Intervals, tests, verdicts and fitted laws."""
