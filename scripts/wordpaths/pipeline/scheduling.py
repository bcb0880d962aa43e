"""Two corrections to Snakemake's scheduler, neither of which has a public switch."""

from typing import Any


def adjust_scheduler(workflow: Any) -> None:
    if workflow.local_exec:
        # The limiter leaves a timer running for every job, and soon takes a core.
        workflow.scheduler.job_rate_limiter = None
    elif getattr(workflow.executor_settings, "no_account", False):
        # Slurm's executor accepts --slurm-no-account, and then guesses an account all the same.
        workflow.scheduler._executor._fallback_account_arg = ""
