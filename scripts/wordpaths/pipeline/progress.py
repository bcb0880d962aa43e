"""How far a run has come, from its plan and its jobs' logs."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import NamedTuple

PROBLEMS = ("WARNING: ", "ERROR: ")
# Before this, a guess at the time left would be wild.
MIN_SHARE, MIN_SECONDS = 0.03, 5


class PlannedJob(NamedTuple):
    stage: str  # the name of its rule's file
    weight: float
    log: Path


def logged_lines(log: Path, start: str | tuple[str, ...]) -> list[str]:
    try:
        lines = log.read_text("utf-8", "replace").splitlines()
    except OSError:  # the job has not begun
        return []
    return [line for line in lines if line.startswith(start)]


def logged_share(log: Path) -> float:
    reports = [line for line in logged_lines(log, "INFO: ") if line.endswith("% done")]
    return int(reports[-1].removeprefix("INFO: ").removesuffix("% done")) / 100 if reports else 0


@dataclass
class RunProgress:
    """By the jobs' ids."""

    plan: dict[int, PlannedJob]
    running: set[int] = field(default_factory=set)
    finished: set[int] = field(default_factory=set)

    def shares(self) -> dict[str, float]:
        """How much of each stage's work is done, and under "" of the whole. Not if it has none."""
        done, total = Counter[str](), Counter[str]()
        for number, job in self.plan.items():
            is_running = number in self.running
            share = number in self.finished or (is_running and logged_share(job.log))
            for stage in (job.stage, ""):
                done[stage] += round(100 * share * job.weight)
                total[stage] += round(100 * job.weight)
        return {stage: done[stage] / total[stage] for stage in +total}


def time_left(share: float, seconds: float) -> str:
    """
    >>> time_left(0.25, 10), time_left(0.1, 60), time_left(0.04, 600), time_left(0, 60)
    ('about 30 s left', 'about 9 min left', 'about 4.0 h left', '')
    """
    if not MIN_SHARE <= share < 1 or seconds < MIN_SECONDS:
        return ""
    left = seconds * (1 - share) / share
    if left < 90:
        return f"about {5 * ceil(left / 5)} s left"
    return f"about {left / 60:.0f} min left" if left < 5400 else f"about {left / 3600:.1f} h left"
