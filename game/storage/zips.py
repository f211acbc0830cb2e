"""Reading a ZIP archive that anyone may have made."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from systems.core.errors import InputError

MARKS = (b"PK\3\4", b"PK\5\6")
LONGEST_NAME = 60
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, OverflowError, struct.error, zlib.error)
_NEEDS_PASSWORD, _IS_UTF_8 = 1, 0x800


def name_of(entry: zipfile.ZipInfo) -> str:
    """With forward slashes. Many programs write UTF-8 without saying so."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & _NEEDS_PASSWORD:
        raise InputError("it needs a password; unpack the archive first")
    # Python unpacks the other methods whole, however little is asked for.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("it is packed in an unusual way; unpack the archive first")
    return archive.open(entry)


def shown(name: str) -> str:
    """A name from an archive may hold anything."""
    return "".join(it if it.isprintable() else "?" for it in name[-LONGEST_NAME:])


@contextmanager
def unpacking(*other_damage: type[Exception]) -> Iterator[None]:
    damage: tuple[type[Exception], ...] = (*DAMAGE, zipfile.BadZipFile, *other_damage)
    try:
        yield
    except InputError:
        raise
    except damage:
        raise InputError("the archive is damaged or cut short") from None
