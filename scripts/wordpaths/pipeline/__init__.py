"""All that knows how the workflow runs: its arguments, its jobs and their provenance."""
