"""Puts several books into each of a cluster's jobs, so that a large study is no flood of them."""

from collections.abc import Iterable
from math import ceil
from typing import Any

from snakemake.resources import Resources

MOST_JOBS = 30  # for each step of the work on the books


def batch_books(workflow: Any, rules: Iterable[Any], books: int, cores: int) -> None:
    """A batch works through its books on `cores` cores.

    Snakemake would ask for a core for each book at once. `--cores` would cap all jobs together, so
    a resource of our own, `slots`, caps each.
    """
    if books <= MOST_JOBS:
        return
    workflow.resource_scopes["slots"] = "local"
    for rule in rules:
        if "book" in rule.wildcard_names and not workflow.is_local(rule):
            rule.group = rule.group or rule.name
            rule.resources["slots"] = lambda wildcards, threads: threads
            workflow.group_settings.group_components.setdefault(rule.group, ceil(books / MOST_JOBS))
    workflow.global_resources.update(Resources.from_mapping({"slots": cores}))
