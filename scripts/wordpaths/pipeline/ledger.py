"""Which results are what today's books, settings, code and environment would give."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from wordpaths.pipeline.checksums import Checksums
from wordpaths.pipeline.receipts import Job, Receipt, all_receipts


class Recipe(NamedTuple):
    """What a job would be given today."""

    params: dict[str, Any]
    inputs: list[str]


class Ledger:
    """The receipts in a folder of results. `recipe_of` gives None for a job that is no more."""

    def __init__(
        self, results: Path, checksums: Checksums, recipe_of: Callable[[Receipt], Recipe | None]
    ) -> None:
        self.results, self.checksums, self.recipe_of = results, checksums, recipe_of
        self.receipts = {receipt.job: receipt for receipt in all_receipts(results)}
        self.writers = {path: one for one in self.receipts.values() for path in one.outputs}
        self.verdicts: dict[Job, bool] = {}

    def is_current(self, receipt: Receipt) -> bool:
        """Whether the job would be given the same today, as would all that lead up to it."""
        if receipt.job not in self.verdicts:
            self.verdicts[receipt.job] = (
                receipt.is_finished
                and self.recipe_of(receipt) == Recipe(receipt.params, list(receipt.inputs))
                and all(
                    (writer := self.writers.get(path))
                    and writer.outputs[path] == checksum
                    and self.is_current(writer)
                    for path, checksum in receipt.inputs.items()
                )
            )
        return self.verdicts[receipt.job]

    def is_done(self, receipt: Receipt) -> bool:
        """Whether it is current, and none of its files has been edited or deleted."""
        return self.is_current(receipt) and all(
            self.checksums.of(self.results / path) == checksum
            for path, checksum in receipt.outputs.items()
        )

    def is_ready(self, path: str) -> bool:
        """Whether asking for this file would run no job."""
        writer = self.writers.get(path)
        return writer is not None and all(map(self.is_done, self.leading_to([writer])))

    def leading_to(self, receipts: list[Receipt]) -> list[Receipt]:
        """These, and those of all the jobs that they depend on."""
        reached, pending = {}, list(receipts)
        while pending:
            if (receipt := pending.pop()).job not in reached:
                reached[receipt.job] = receipt
                pending += filter(None, map(self.writers.get, receipt.inputs))
        return list(reached.values())

    def leftovers(self) -> list[Receipt]:
        """Those that are outdated, or whose files are all deleted and led to none that remains."""
        remaining = [
            receipt
            for receipt in self.receipts.values()
            if self.is_current(receipt)
            and any((self.results / path).exists() for path in receipt.outputs)
        ]
        needed = {receipt.job for receipt in self.leading_to(remaining)}
        return [receipt for job, receipt in self.receipts.items() if job not in needed]
