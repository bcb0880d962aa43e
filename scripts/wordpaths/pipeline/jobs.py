"""Runs a rule's script, and leaves a receipt for what it wrote."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordpaths.errors import InputError
from wordpaths.io.records import write_record
from wordpaths.logs import logged
from wordpaths.pipeline.checksums import sha256_of
from wordpaths.pipeline.receipts import DRAWN, DRAWN_LIST, Receipt, recorded_params, recorded_paths


@contextmanager
def job(snakemake: Any) -> Iterator[None]:
    results, log = Path(snakemake.params.results), Path(snakemake.log[0])
    name = str(log.relative_to(results / "logs").with_suffix(""))
    with logged(str(log)):
        if earlier := Receipt.load(results, name):
            earlier.remove_outputs(results)
        receipt = Receipt(
            name,
            dict(snakemake.wildcards.items()),
            recorded_params(snakemake.params.items()),
            checksums_of(results, recorded_paths(results, snakemake.input)),
            dict.fromkeys(recorded_paths(results, snakemake.output)),
        )
        receipt.save(results)  # first, so that what a killed job leaves is known to be ours
        try:
            yield
            for output in map(Path, snakemake.output):
                if output.name == DRAWN:
                    move_figures_out(output, receipt, results)
            receipt.outputs |= checksums_of(results, list(receipt.outputs))
            receipt.is_finished = True
        except BaseException:
            receipt.remove_outputs(results)
            receipt.outputs = {}
            raise
        finally:
            receipt.save(results)


def checksums_of(results: Path, paths: list[str]) -> dict[str, str]:
    return {path: sha256_of(results / path) for path in paths}


def move_figures_out(drawn: Path, receipt: Receipt, results: Path) -> None:
    moves = {path: drawn.with_name(path.name) for path in sorted(drawn.glob("[!.]*"))}
    refuse_to_replace(list(filter(os.path.lexists, moves.values())))
    write_record({path.name: sha256_of(path) for path in moves}, drawn / DRAWN_LIST)
    receipt.outputs |= dict.fromkeys(recorded_paths(results, map(str, moves.values())))
    receipt.save(results)
    for path, target in moves.items():
        path.rename(target)


def refuse_to_replace(paths: list[Path]) -> None:
    if paths:
        named = ", ".join(map(str, paths[:5]))
        if len(paths) > 5:
            named += f" and {len(paths) - 5:,} more"
        raise InputError(
            f"The results would replace {named}, which wordpaths has no record of writing. "
            "Move or rename what is yours, or set `results` to another folder."
        )
