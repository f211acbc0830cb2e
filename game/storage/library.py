"""The player's saves, replays and records.

Every run has files of its own, so two copies of the game never write the same one and need no lock.
"""

import secrets
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from game.storage import folders, records
from game.storage.envelope import unwrap, wrap
from game.storage.files import DamagedFileError, set_aside, write_atomically
from game.storage.records import Record, record_of
from game.storage.run_files import SavedRun, encode_run, read_run
from systems.core.errors import InputError

T = TypeVar("T")


def new_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}.json"


class Library:
    """Nothing here raises: what goes wrong is added to `warnings`, and play goes on."""

    def __init__(self) -> None:
        self.warnings: deque[str] = deque()
        self._told: set[str] = set()
        self._records: dict[Path, Record] = {}
        # One thread, so that writes land in order and a slow disk costs no frame.
        self._writer = ThreadPoolExecutor(1, "floodline-files")
        self._last: Future[None] | None = None

    def save(self, name: str, run: SavedRun) -> None:
        self.write_later(lambda: write_atomically(folders.saves() / name, encode_run(run)))

    def finish(self, name: str, run: SavedRun) -> Record:
        """Keep a finished run as a replay and a record. Only then is its save, `name`, let go."""
        record, kept = record_of(run), new_name()

        def write() -> None:
            write_atomically(folders.replays() / kept, encode_run(run))
            write_atomically(folders.records() / kept, wrap(records.FORMAT, records.FORMAT_VERSION, record))
            (folders.saves() / name).unlink(missing_ok=True)

        self.write_later(write)
        return record

    def discard(self, name: str) -> None:
        self.write_later(lambda: (folders.saves() / name).unlink(missing_ok=True))

    def unfinished(self) -> list[Path]:
        """The saves, last played first."""
        return sorted(self._files(folders.saves()), key=_modified, reverse=True)

    def history(self) -> list[tuple[Record, Path]]:
        """Every record, newest first, with its replay."""
        found = []
        for path in self._files(folders.records()):
            record = self._records.get(path) or self._read(path, _read_record)
            if record:
                self._records[path] = record
                found.append((record, folders.replays() / path.name))
        return sorted(found, key=lambda entry: entry[0].finished.timestamp(), reverse=True)

    def open(self, path: Path) -> SavedRun | None:
        return self._read(path, read_run)

    def write_later(self, write: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                write()
            except (OSError, InputError) as error:
                cause = getattr(error, "strerror", None) or error
                self._warn_once(f"Could not save in {folders.data()}: {cause}. You can play on.")

        self._last = self._writer.submit(attempt)

    def flush(self) -> None:
        if self._last:
            self._last.result()

    def _files(self, folder: Path) -> list[Path]:
        self.flush()
        try:
            return sorted(folder.glob("*.json"))
        except OSError:
            return []

    def _read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        try:
            return reader(path)
        except DamagedFileError:
            try:
                self._warn_once(f"A damaged file was set aside as {set_aside(path)}")
            except OSError:
                self._warn_once(f"{path} is damaged, and was skipped")
        except InputError as error:
            self._warn_once(str(error))
        return None

    def _warn_once(self, warning: str) -> None:
        if warning not in self._told:
            self._told.add(warning)
            self.warnings.append(warning)


def _read_record(path: Path) -> Record:
    return unwrap(path, records.FORMAT, records.FORMAT_VERSION, Record)


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0  # another copy of the game has just finished that run
