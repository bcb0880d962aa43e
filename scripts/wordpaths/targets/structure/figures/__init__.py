"""Figures draw tables, and compute nothing. `plan` lists them, with their captions."""
