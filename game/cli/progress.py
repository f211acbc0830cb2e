"""The progress bar of a long command."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.progress import Progress

REDRAW_SECONDS = 0.2


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal and the work lasts long enough to need one."""
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True, soft_wrap=True)
    # Results go through rich only when they share the bar's terminal; a pipe must get them untouched.
    bar = rich.progress.Progress(
        console=console, transient=True, auto_refresh=False, redirect_stdout=sys.stdout.isatty()
    )
    task = bar.add_task(title, total=1)
    next_redraw = time.monotonic() + REDRAW_SECONDS

    def report(share: float) -> None:
        nonlocal next_redraw
        if console.is_terminal and time.monotonic() >= next_redraw:
            next_redraw = time.monotonic() + REDRAW_SECONDS
            bar.start()
            bar.update(task, completed=share, refresh=True)

    try:
        yield report
    finally:
        bar.live.stop()
