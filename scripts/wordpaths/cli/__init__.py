"""The command line: the launcher, its environments, and what it shows of a run."""
