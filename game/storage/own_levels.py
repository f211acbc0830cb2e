"""The files of the player's own levels."""

import contextlib
import hashlib
import itertools
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import resources
from game.storage import folders
from game.storage.charts import slug
from game.storage.files import fingerprint_of, is_anothers, patiently, remove, write_atomically
from game.storage.level_text import SUFFIX
from game.storage.library import Library, last_written
from game.storage.writer import Precious

LONGEST_STEM = 40
DEVICES = {
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{number}" for port in ("com", "lpt") for number in range(10)),
}
"""Windows has no files of these names."""


def own_levels() -> list[Path]:
    """Last changed first."""
    try:
        paths = [path for path in folders.levels().iterdir() if path.suffix.lower() in (SUFFIX, ".txt")]
    except OSError:
        return []
    return sorted(paths, key=last_written, reverse=True)


def free_path(folder: Path, name: str) -> Path:
    stems = (f"{_stem(name)}-{number}" if number > 1 else _stem(name) for number in itertools.count(1))
    return next(path for stem in stems if not os.path.exists(path := folder / f"{stem}{SUFFIX}"))


def throw_away(path: Path) -> Path:
    """Into a folder beside the others, from which it can be fetched back."""
    (bin_ := folders.levels() / "deleted").mkdir(parents=True, exist_ok=True)
    return patiently(partial(path.rename, free_path(bin_, path.stem)))


def _stem(name: str) -> str:
    stem = slug(name)[:LONGEST_STEM]
    return f"{stem}-level".lstrip("-") if not stem or stem in DEVICES else stem


class LevelFile:
    """It replaces only what it last read or wrote. If the file has been changed, it takes a new one."""

    def __init__(self, library: Library, path: Path | None = None) -> None:
        """Make it before reading the file. With no path, one is chosen from the level's name."""
        self._library, self.path, self._known = library, path, b""
        self._follows_name = path is None or path.parent == folders.levels()
        self._name = ""
        with contextlib.suppress(OSError):
            self._known = fingerprint_of(path) if path else b""

    @classmethod
    def unless_bundled(cls, library: Library, path: Path) -> "LevelFile":
        """A bundled level is edited as a copy."""
        return cls(library, None if path.resolve().is_relative_to(resources.FOLDER.resolve()) else path)

    @property
    def state(self) -> str:
        if self in self._library.writer.troubles:
            return "Not saved yet"
        if self in self._library.writer.owed:
            return "Saving…"
        return f"Saved as {self.path.name}" if self.path and self._known else "Saved as you draw"

    def save(self, name: str, text: str) -> None:
        self._library.writer.put(self, _Write(self, name, text.encode()))

    def is_called(self, name: str) -> None:
        """In the player's own folder, the file is renamed when the level's name changes from this."""
        self._name = name

    def write(self, name: str, data: bytes) -> None:
        """On the writer's thread. The old name is let go only when the new one is safe."""
        old = self.path
        was_changed = old is not None and is_anothers(old, self._known)
        is_renamed = self._follows_name and _stem(name) != _stem(self._name)
        path = old
        if not path or was_changed or is_renamed:
            path = free_path(old.parent if old else folders.levels(), name)
        write_atomically(path, data)
        self.path, self._known, self._name = path, hashlib.sha256(data).digest(), name
        if old and was_changed:
            self._library.warn_once(f"{old.name} was changed elsewhere, so your work goes on in {path.name}")
        elif old and old != path:
            remove(old)


@dataclass(frozen=True)
class _Write(Precious):
    file: LevelFile
    name: str
    data: bytes

    def __call__(self) -> None:
        self.file.write(self.name, self.data)
