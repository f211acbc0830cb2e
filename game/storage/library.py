"""The player's saves, replays and records. What the disk has not yet taken is served from memory."""

import contextlib
import os
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.engine.loadout import ModCode
from game.engine.roster import Modes
from game.engine.saved_run import SavedRun
from game.storage import folders
from game.storage.files import DamagedFileError, set_aside, write_atomically
from game.storage.records import Record, encode_record, read_record
from game.storage.run_files import encode_run, read_run
from game.storage.save_slot import SaveSlot, new_name
from game.storage.writer import Precious, Writer
from systems.core.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class _Save(Precious):
    slot: SaveSlot
    run: SavedRun

    def __call__(self) -> None:
        self.slot.write(encode_run(self.run))


@dataclass(frozen=True)
class _Finish(Precious):
    slot: SaveSlot
    run: SavedRun
    record: Record
    replay: Path

    def __call__(self) -> None:
        """The save is let go only when the replay and the record are safe."""
        write_atomically(self.replay, encode_run(self.run))
        write_atomically(folders.records() / self.replay.name, encode_record(self.record))
        self.slot.remove()


class Library:
    """Nothing here raises: what goes wrong is added to `warnings`, and play goes on."""

    def __init__(self, modes: Modes) -> None:
        self.modes = modes
        self.trusted_mods: Callable[[], Iterable[ModCode]] = tuple
        """The profile that has this library puts its own here."""
        self.warnings: deque[str] = deque()
        self.writer = Writer(self._warn_of_trouble)
        self._told: set[str] = set()
        self._records: dict[Path, Record] = {}

    @property
    def trouble_with_runs(self) -> str:
        """Why a run, some progress or a level is not on the disk; empty if all are."""
        owed, troubles = self.writer.owed, self.writer.troubles.items()
        return next((cause for key, cause in troubles if isinstance(owed.get(key), Precious)), "")

    def save(self, slot: SaveSlot, run: SavedRun) -> None:
        self.writer.put(slot, _Save(slot, run))

    def finish(self, slot: SaveSlot, run: SavedRun, record: Record) -> None:
        """Keep a finished run as a replay and a record. The slot must not be used again."""
        self.writer.put(slot, _Finish(slot, run, record, folders.replays() / new_name()))

    def discard(self, slot: SaveSlot) -> None:
        self.writer.put(slot, slot.remove)

    def is_written(self, slot: SaveSlot) -> bool:
        return slot not in self.writer.owed and slot.is_intact()

    def note_help(self, mark: Path) -> None:
        if not self.had_help(mark):
            self.writer.put(mark, partial(write_atomically, mark, b""))

    def had_help(self, mark: Path) -> bool:
        return mark in self.writer.owed or os.path.exists(mark)

    def unfinished(self) -> list[Path]:
        """The saves, last played first."""
        owed = {key.path: write for key, write in self.writer.owed.items() if isinstance(key, SaveSlot)}
        written = (path for path in _files(folders.saves()) if path not in owed)
        unwritten = [path for path, write in owed.items() if isinstance(write, _Save)]
        return [*reversed(unwritten), *sorted(written, key=last_written, reverse=True)]

    def take_up(self, path: Path) -> tuple[SavedRun, SaveSlot] | None:
        """One of the saves as it is now, with the slot to go on saving it in."""
        if write := self._unwritten_save(path):
            return write.run, write.slot
        try:
            slot = SaveSlot.at(path)
        except OSError:
            return None
        run = self._read_run(path)
        return (run, slot) if run else None

    def own_save(self, path: Path) -> Path | None:
        """The save that a path leads to, however it is spelled; None for a file from elsewhere."""
        own = folders.saves() / path.resolve().name
        return own if os.path.exists(own) and os.path.exists(path) and own.samefile(path) else None

    def history(self) -> list[tuple[Record, Path]]:
        """Every record, newest first, with its replay."""
        found = {write.replay: write.record for write in self._finishing()}
        for path in _files(folders.records()):
            if record := self._records.get(path) or self._read(path, read_record):
                self._records[path] = found[folders.replays() / path.name] = record
        entries = ((record, replay) for replay, record in found.items())
        return sorted(entries, key=lambda entry: entry[0].finished.timestamp(), reverse=True)

    def open(self, path: Path) -> SavedRun | None:
        unwritten = self._unwritten_save(path) or next(
            (it for it in self._finishing() if it.replay == path), None
        )
        return unwritten.run if unwritten else self._read_run(path)

    def flush(self) -> None:
        self.writer.flush()

    def _unwritten_save(self, path: Path) -> _Save | None:
        saves = (write for write in self.writer.owed.values() if isinstance(write, _Save))
        return next((write for write in saves if write.slot.path == path), None)

    def _finishing(self) -> list[_Finish]:
        return [write for write in self.writer.owed.values() if isinstance(write, _Finish)]

    def _read_run(self, path: Path) -> SavedRun | None:
        """In the mode that its mods make, if they are at hand, so that it is listed as that."""
        saved = self._read(path, read_run)
        with contextlib.suppress(InputError):
            return saved.using(self.trusted_mods()) if saved and saved.start.mods else saved
        return saved

    def _read(self, path: Path, reader: Callable[[Path, Modes], T]) -> T | None:
        try:
            return reader(path, self.modes)
        except DamagedFileError:
            try:
                self.warn_once(f"A damaged file was set aside as {set_aside(path)}")
            except OSError:
                self.warn_once(f"{path} is damaged, and was skipped")
        except InputError as error:
            self.warn_once(str(error))
        return None

    def warn_once(self, warning: str) -> None:
        if warning not in self._told:
            self._told.add(warning)
            self.warnings.append(warning)

    def _warn_of_trouble(self, cause: str) -> None:
        self.warnings.append(f"Could not save in {folders.data()}: {cause}. Play on: the game keeps trying.")


def last_written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0  # it is not written yet, or another copy of the game has just finished that run


def _files(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.json"))
    except OSError:
        return []
