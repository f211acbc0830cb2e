"""Components as plain data, and back again."""

import contextlib
import dataclasses
import hashlib
from collections import deque
from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
import numpy as np

T = TypeVar("T")

Arrays: TypeAlias = dict[str, bytes]
"""Arrays' bytes by `dtype:shape:hash`, so that snapshots share the ones that did not change."""
WORTH_REMEMBERING = 16_000  # bytes

_lately_hashed: deque[tuple[bytes, str]] = deque(maxlen=8)


def pack(value: object, arrays: Arrays, order: Literal["sorted"] | None = None) -> Any:
    def encode(item: object) -> object:
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray) or item.dtype.kind not in "biuf":
            raise TypeError(f"a {type(item).__name__} cannot be saved")
        data, digest = _hashed(item.tobytes())
        key = f"{_name_of(item.dtype)}:{'x'.join(map(str, item.shape))}:{digest}"
        arrays[key] = data
        return key

    return msgspec.to_builtins(value, enc_hook=encode, str_keys=True, order=order)


def _hashed(data: bytes) -> tuple[bytes, str]:
    """Most arrays are as they were in the last snapshot, and to compare is far quicker than to hash."""
    is_large = len(data) >= WORTH_REMEMBERING
    for known in _lately_hashed.copy() if is_large else ():  # a copy, as another thread may be packing
        if known[0] == data:
            return known
    hashed = data, hashlib.sha256(data).hexdigest()[:24]
    if is_large:
        _lately_hashed.append(hashed)
    return hashed


@cache
def _name_of(dtype: np.dtype[Any]) -> str:
    """numpy works it out afresh each time, and slowly."""
    return dtype.name


def unpack(data: Any, kind: type[T], arrays: Arrays) -> T:
    def decode(_: type, key: Any) -> object:
        dtype, shape, _hash = str(key).split(":")
        return np.frombuffer(arrays[key], dtype).reshape([int(side) for side in shape.split("x")]).copy()

    return msgspec.convert(data, kind, dec_hook=decode, str_keys=True)


def as_loaded(components: list[T]) -> list[T]:
    """What saving and loading would make of components of one kind.

    All in one go, since a mod may put one on every cell. Raises TypeError if one would not come back.
    """
    kind: type = type(components[0])
    arrays = Arrays()
    try:
        for component in components:
            if stray := getattr(component, "__dict__", {}).keys() - _fields_of(kind):
                raise TypeError(f"'{min(stray)}' is not one of its fields")
        return unpack_all(pack(components, arrays), kind, arrays)
    except (TypeError, msgspec.ValidationError) as error:
        raise TypeError(f"{kind.__name__} cannot be saved: {error}".replace("$.", "")) from None


def unpack_all(rows: list[Any], kind: type[T], arrays: Arrays) -> list[T]:
    if len(rows) > 1:
        with contextlib.suppress(msgspec.ValidationError):  # one by one, the error names just the field
            return unpack(rows, list[kind], arrays)  # type: ignore[valid-type]
    return [unpack(row, kind, arrays) for row in rows]


@lru_cache(maxsize=256)
def _fields_of(kind: Any) -> frozenset[str]:
    return frozenset(field.name for field in dataclasses.fields(kind))
