"""How far the player has come: small files, each of which can be lost without the others."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.storage import folders
from game.storage.envelope import unwrap, wrap
from game.storage.files import DamagedFileError, NewerFileError, set_aside, write_atomically
from game.storage.library import Library
from game.storage.writer import Precious
from systems.core.errors import InputError

T = TypeVar("T")

FORMAT_VERSION = 1
_NAME = re.compile(r"[a-z0-9_-]{1,80}(\.[a-z0-9_-]{1,80})?(/[\w-]{1,80})?")


def _newest(stored: T, new: T) -> T:
    return new


@dataclass(frozen=True)
class ProgressFile(Generic[T]):
    name: str
    """Its place in the folder, such as "voyage/first-footing"."""
    format: str
    content: type[T]
    joined: Callable[[T, T], T] = _newest
    """What to keep of what is stored and what is new. Another copy of the game may have played meanwhile."""

    @property
    def path(self) -> Path:
        if not _NAME.fullmatch(self.name):
            raise InputError(f"{self.name[:90]!r} cannot name a file of progress")
        return folders.progress() / f"{self.name}.json"

    def read(self, library: Library) -> T | None:
        """With what the disk has not yet taken. One that cannot be read is reported, and counts as none."""
        owed = library.writer.owed.get(self.path)
        try:
            stored = self._stored(library)
        except InputError as error:
            library.warn_once(str(error))
            stored = None
        if not isinstance(owed, _Write):
            return stored
        unwritten: T = owed.value
        return unwritten if stored is None else self.joined(stored, unwritten)

    def write(self, library: Library, value: T) -> None:
        owed = library.writer.owed.get(self.path)
        whole = self.joined(owed.value, value) if isinstance(owed, _Write) else value
        library.writer.put(self.path, _Write(self, library, whole))

    def store(self, library: Library, value: T) -> None:
        """On the writer's thread. A newer release's file is left alone."""
        try:
            stored = self._stored(library)
        except NewerFileError as error:
            library.warn_once(str(error))
            return
        whole = value if stored is None else self.joined(stored, value)
        write_atomically(self.path, wrap(self.format, FORMAT_VERSION, whole))

    def _stored(self, library: Library) -> T | None:
        if not os.path.exists(self.path):
            return None
        try:
            return unwrap(self.path, self.format, [], self.content)
        except DamagedFileError:
            try:
                library.warn_once(f"A damaged file was set aside as {set_aside(self.path)}")
            except OSError:
                raise InputError(f"{self.path} is damaged, and was skipped") from None
            return None


@dataclass(frozen=True)
class _Write(Precious):
    file: ProgressFile[Any]
    library: Library
    value: Any

    def __call__(self) -> None:
        self.file.store(self.library, self.value)
