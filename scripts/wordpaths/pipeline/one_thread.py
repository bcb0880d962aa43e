"""Keeps the libraries that are imported after this to one thread. A fork would lose the others."""

import os

os.environ |= {f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL")}
