"""The file of one unfinished run, which two copies of the game may both have opened."""

import hashlib
import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path

from game.storage import folders
from game.storage.files import fingerprint_of, is_anothers, remove, write_atomically


def new_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}.json"


def _new_path() -> Path:
    return folders.saves() / new_name()


@dataclass(eq=False)
class SaveSlot:
    """It replaces or removes only what it last read or wrote itself."""

    path: Path = field(default_factory=_new_path)
    known: bytes = b""
    """The fingerprint of that content."""

    @classmethod
    def at(cls, path: Path) -> "SaveSlot":
        """Make it before reading the file, so that a change in between counts as another's."""
        return cls(path, fingerprint_of(path))

    def is_intact(self) -> bool:
        try:
            return fingerprint_of(self.path) == self.known
        except OSError:
            return False

    def write(self, data: bytes) -> None:
        if is_anothers(self.path, self.known):
            self.path = self.path.with_name(new_name())
        write_atomically(self.path, data)
        self.known = hashlib.sha256(data).digest()

    def remove(self) -> None:
        if not is_anothers(self.path, self.known):
            remove(self.path)
