"""The progress bar of a long call."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from wordpaths.logs import reporting


@contextmanager
def progress_bar(description: str) -> Iterator[None]:
    """Appears in a terminal or a notebook once the work has taken a second, and leaves no trace."""
    console = Console(stderr=True)
    is_watched = console.is_terminal or console.is_jupyter
    bar = Progress(console=console, transient=True, disable=not is_watched)
    task = bar.add_task(description, total=1)

    def show(share: float) -> None:
        bar.update(task, completed=share)
        bar.start()

    try:
        with reporting(show):
            yield
    finally:
        if bar.live.is_started:
            bar.stop()
