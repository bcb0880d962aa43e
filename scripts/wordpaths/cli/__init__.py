"""The command line: the launcher and its environments."""
