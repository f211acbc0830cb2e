"""Writing so that nothing is lost."""

import hashlib
import itertools
import os
import secrets
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from systems.core.errors import InputError

T = TypeVar("T")

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class DamagedFileError(InputError):
    """The file was read, and is not what it should be."""


class NewerFileError(InputError):
    """A later release wrote the file, so this one must leave it alone."""

    @classmethod
    def needing(cls, path: Path, what: str) -> "NewerFileError":
        return cls(f"{path} is from a newer Floodline ({what}): update to open it")


def write_atomically(path: Path, data: bytes, *, set_old_aside: bool = False) -> None:
    """Whatever happens, `path` holds either all of its old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if set_old_aside:
            patiently(partial(set_aside, path))
        patiently(partial(draft.replace, path))
    finally:
        remove(draft)


def remove(path: Path) -> None:
    patiently(partial(path.unlink, missing_ok=True))


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, under a name that nothing else has."""
    names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in itertools.count())
    return path.rename(next(name for name in names if not name.exists()))


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file while another program, such as a virus scanner, has it open."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def fingerprint_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def is_anothers(path: Path, known: bytes) -> bool:
    """Whether the file is there, and holds something other than what had this fingerprint."""
    try:
        return patiently(lambda: fingerprint_of(path)) != known
    except FileNotFoundError:
        return False
