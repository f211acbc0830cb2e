"""The floodline command. It sets the process up, and turns any refusal into one line."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from typing import Any

from game.cli import unattended
from game.screens.quick_start import uncollected
from systems.core.errors import InputError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main() -> None:
    multiprocessing.freeze_support()
    is_seen = unattended.connect_output()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(load_commands()(prog_name="floodline", standalone_mode=False))
    except KeyboardInterrupt:  # while loading: typer catches a later one
        sys.exit(INTERRUPTED)
    except Exception as error:
        message = _refusal(error)
        if message is None and is_seen:
            raise
        if message:
            print(f"floodline: {message}", file=sys.stderr)
        if not is_seen:
            unattended.show_error(message or _logged(error))
        sys.exit(FAILED if message is None else BAD_INPUT)


@uncollected()
def load_commands() -> Callable[..., Any]:
    # Nothing here is linear algebra, and idle threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from game.cli.commands import all_commands  # only now, as it imports numpy

    return all_commands()


def _refusal(error: Exception) -> str | None:
    """None if the fault is the game's own."""
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if isinstance(error, InputError):
        return " ".join(str(error).splitlines())
    # typer's own errors have no public base class that all the supported releases share.
    return error.format_message() if hasattr(error, "format_message") else None


def _logged(error: Exception) -> str:
    from game.storage.log import log_failure, where_to_look

    return f"{type(error).__name__}: {error}\n\n{where_to_look(log_failure(error))}"
