"""Builds the pinned conda environment for the launcher. Standard library only."""

import importlib.util
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from wordpaths.errors import InputError
from wordpaths.installing import built_once, run_step, run_steps
from wordpaths.locations import cache_folder, digest_of, last_step, pins_digest, writable

RATTLER = "py-rattler==0.30.2"
INSTALL_MICROMAMBA = """
import asyncio, sys, rattler
async def install():
    records = await rattler.solve(
        ["conda-forge"], ["micromamba=2.9"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, sys.argv[1], show_progress=False)
asyncio.run(install())
"""


def ensure_environment(specification: Path) -> Path:
    """The prefix of a complete environment for this file, built first if there is none."""
    prefix = cache_folder("envs") / pins_digest(specification)[:12]
    return built_once(prefix, partial(build, specification))


def tools_folder(environment: Path, pins: Path) -> Path:
    return environment.with_name(f"{environment.name}-tools-{digest_of(pins)[:12]}")


def ensure_tools(environment: Path, pins: Path) -> Path:
    """The linters, test tools and benchmarks' peers, in a layer that sees the environment."""

    def build_layer(layer: Path) -> None:
        venv = [f"{environment}/bin/python", "-m", "venv", "--system-site-packages", str(layer)]
        run_steps([venv, [f"{layer}/bin/python", "-m", "pip", "install", "-r", str(pins)]])

    return built_once(tools_folder(environment, pins), build_layer)


def build(specification: Path, prefix: Path) -> None:
    """Always by micromamba: conda can stop to ask that Anaconda's terms be accepted."""
    micromamba = shutil.which("micromamba") or str(fetch_micromamba())
    # It writes beside the file, and the installation may be read-only.
    copy = specification.copy(prefix.with_suffix(".yaml"))
    channel = ["--override-channels", "--channel", "conda-forge"]
    steps = (
        [micromamba, "create", "--yes", "--prefix", str(prefix), "--file", str(copy), *channel],
        ["/bin/sh", str(last_step(specification))],
    )
    run_steps(steps, MAMBA_EXE=micromamba, CONDA_PREFIX=str(prefix), **portable_cpu())


def portable_cpu() -> dict[str, str]:
    """Keeps the solver from graph-tool's AVX-512 build, which crashes a cluster's older nodes."""
    cpu = Path("/proc/cpuinfo")
    has_avx512 = cpu.exists() and "avx512f" in cpu.read_text()
    return {"CONDA_OVERRIDE_ARCHSPEC": "x86_64_v3"} if has_avx512 else {}


def fetch_micromamba() -> Path:
    binary = writable(cache_folder("bin")) / "micromamba"
    if binary.exists():
        return binary
    with tempfile.TemporaryDirectory(dir=binary.parent) as scratch:
        python = sys.executable
        if importlib.util.find_spec("pip") is None:
            run_step([python, "-m", "venv", scratch])
            python = f"{scratch}/bin/python"
        run_step([python, "-m", "pip", "install", "-q", "--target", f"{scratch}/site", RATTLER])
        # The interpreter can abort at exit after a good install, so only the binary counts.
        run_step([python, "-c", INSTALL_MICROMAMBA, f"{scratch}/env"], PYTHONPATH=f"{scratch}/site")
        fetched = Path(scratch, "env/bin/micromamba")
        if not fetched.exists():
            raise InputError(
                "Found no micromamba, and could not download it. Install it, for instance with "
                "`conda install conda-forge::micromamba`, then run the same command again."
            )
        os.replace(fetched, binary)
    return binary
