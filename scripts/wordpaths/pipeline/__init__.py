"""All that knows how the workflow runs: its arguments, its jobs and their provenance."""

import atexit
import gc

# Collecting the libraries' objects on the way out takes a third of a small job's time.
atexit.register(gc.freeze)
