"""The log of failures, for the player to send to whoever can mend them."""

import datetime
import sys
import traceback
from pathlib import Path

from game.storage import folders
from systems.core.errors import ModError

MAX_BYTES = 1 << 20


def log_failure(error: BaseException) -> Path | None:
    """Returns the log's path; or None if it cannot be written, and the failure went to standard error."""
    trace = "".join(traceback.format_exception(error))
    details = error.details if isinstance(error, ModError) and error.details else trace
    entry = f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} {error}\n{details}\n"
    path = folders.log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
    except OSError:
        print(entry, file=sys.stderr)
        return None
    return path


def where_to_look(log: Path | None) -> str:
    return f"The details are in {log}" if log else "The log could not be written."
