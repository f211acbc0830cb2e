"""The JSON wrapper of saves, replays and records: a format, a version and a checksum."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec

from game.storage.files import DamagedFileError, NewerFileError
from game.storage.text import decode_text, read_bytes
from systems.core.errors import InputError

T = TypeVar("T")
Migration: TypeAlias = Callable[[Any], Any]
"""From the plain content of one version to that of the next."""

MAX_BYTES = 32 << 20
MAX_NESTING = 64
MAX_VALUES = 2_000_000


def wrap(kind: str, version: int, content: object) -> bytes:
    text = msgspec.json.encode(content)
    header = {"format": kind, "version": version, "checksum": checksum(msgspec.json.decode(text))}
    return msgspec.json.encode(header | {"content": msgspec.Raw(text)})


def checksum(plain: object) -> str:
    """Of the values, not the bytes, so that a file survives an editor's new line endings or indents."""
    return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:16]


def unwrap(path: Path, kind: str, migrations: Sequence[Migration], content: type[T]) -> T:
    """The first migration is from version 1, and the last leads to today's."""
    data = read_bytes(path, MAX_BYTES)
    if data.count(b",") + data.count(b"[") + data.count(b"{") > MAX_VALUES:
        raise InputError(f"{path} is too large: the limit is {MAX_VALUES:,} values")
    try:
        whole = msgspec.json.decode(decode_text(data, str(path)))
        _check_nesting(whole)
    except RecursionError:
        raise DamagedFileError(f"{path} is nested more than {MAX_NESTING} deep") from None
    except (msgspec.DecodeError, InputError, UnicodeError) as error:
        raise DamagedFileError(f"{path} is damaged, or is not a Floodline file ({error})") from None
    if not isinstance(whole, dict) or whole.get("format") != kind or type(whole.get("version")) is not int:
        raise DamagedFileError(f"{path} is not a {kind} file")
    if whole["version"] > len(migrations) + 1:
        raise NewerFileError.needing(path, f"format {whole['version']}")
    if whole.get("checksum") != checksum(plain := whole.get("content")):
        raise DamagedFileError(f"{path} is damaged: its content does not match its checksum")
    try:
        for migrate in migrations[max(whole["version"], 1) - 1 :]:
            plain = migrate(plain)
        return msgspec.convert(plain, content, str_keys=True)
    except (msgspec.ValidationError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise DamagedFileError(f"{path} is damaged: {error}") from None


def _check_nesting(value: Any) -> None:
    layer = [value]
    for _ in range(MAX_NESTING + 1):
        groups = (
            item.values() if isinstance(item, dict) else item
            for item in layer
            if isinstance(item, dict | list)
        )
        layer = [inner for group in groups for inner in group]
        if not layer:
            return
    raise RecursionError
