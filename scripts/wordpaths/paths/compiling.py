"""Compiles numba kernels once for each user, version of the source and kind of CPU."""

import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock

from wordpaths.errors import InputError
from wordpaths.jobs import log
from wordpaths.locations import cache_folder, writable

# A part of a kernel: compiled into its callers, and cached with them.
part = numba.njit(nogil=True, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)
# Copied into each caller, where constant arguments shorten it.
inlined = numba.njit(inline="always")


@cache
def kernel_cache(subpackage: Path) -> Path | None:
    """None if it cannot be written, as on many clusters' nodes."""
    # numba would miss a change in a file that a kernel only calls into.
    sources = sorted({*subpackage.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)))
    try:
        return writable(cache_folder(f"kernels/{digest.hexdigest()[:12]}"))
    except InputError as error:
        log.warning("%s Until then, every job compiles the engine again.", error)
        return None


def kernel(signature: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Compiles a function now, or loads it. Jobs that start together wait for the first."""
    compile_now = partial(numba.njit, signature, nogil=True, error_model="numpy")

    def compile_or_load(function: Callable[..., Any]) -> Callable[..., Any]:
        if not (folder := kernel_cache(Path(function.__code__.co_filename).parent)):
            return compile_now()(function)
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            with FileLock(folder / "lock"):
                return compile_now(cache=True)(function)
        finally:
            numba.config.CACHE_DIR = users_folder

    return compile_or_load
