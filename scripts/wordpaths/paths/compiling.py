"""Compiles numba kernels once for each user, version of the source and kind of CPU."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from numba.core.caching import UserProvidedCacheLocator

from wordpaths.errors import InputError
from wordpaths.locations import cache_folder, digest_of, writable
from wordpaths.logs import log

# A part of a kernel: compiled into its callers, and cached with them. The two options on wrappers
# are undocumented, but nothing else spares compiling a Python entry point for each part.
part = numba.njit(nogil=True, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)
# Copied into each caller, where constant arguments shorten it.
inlined = numba.njit(inline="always")


@cache
def kernel_cache(subpackage: Path) -> Path | None:
    """None if it cannot be written, as on many clusters' nodes."""
    # numba would miss a change in a file that a kernel only calls into.
    sources = sorted({*subpackage.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    try:
        return writable(cache_folder(f"kernels/{digest_of(*sources)[:12]}"))
    except InputError as error:
        log.warning("%s Until then, every job compiles the engine again.", error)
        return None


class CacheLocator(UserProvidedCacheLocator):
    """Leaves out the source's path, so that a copy of the workflow compiles nothing again."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return ""


def kernel(signature: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Compiles a function now, or loads it. Jobs that start together wait for the first."""
    compile_now = partial(numba.njit, signature, nogil=True, error_model="numpy")

    def compile_or_load(function: Callable[..., Any]) -> Callable[..., Any]:
        if not (folder := kernel_cache(Path(function.__code__.co_filename).parent)):
            return compile_now()(function)
        # NUMBA_CACHE_DIR and NUMBA_CACHE_LOCATOR_CLASSES would hold for the user's own code too.
        ours = {"CACHE_DIR": str(folder), "CACHE_LOCATOR_CLASSES": f"{__name__}.CacheLocator"}
        users = {name: getattr(numba.config, name) for name in ours}
        vars(numba.config).update(ours)
        try:
            with FileLock(folder / "lock"):
                return compile_now(cache=True)(function)
        finally:
            vars(numba.config).update(users)

    return compile_or_load
