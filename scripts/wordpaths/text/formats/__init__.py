"""From a file's bytes to plain text."""
