"""A world as plain data, and back again."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
import numpy as np

from components.core import Clock
from systems.core.entities import Entities
from systems.core.errors import ModError
from systems.core.world import World

T = TypeVar("T")

Arrays: TypeAlias = dict[str, bytes]
"""Arrays' bytes by `dtype:shape:hash`, so that snapshots share the ones that did not change."""


@dataclass(frozen=True)
class Snapshot:
    frame: int
    last_entity: int
    entities: dict[int, dict[str, Any]]
    arrays: Arrays


def pack(value: object, arrays: Arrays, order: Literal["sorted"] | None = None) -> Any:
    def encode(item: object) -> object:
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray) or item.dtype.kind not in "biuf":
            raise TypeError(f"a {type(item).__name__} cannot be saved")
        data = item.tobytes()
        key = f"{item.dtype.name}:{'x'.join(map(str, item.shape))}:{hashlib.sha256(data).hexdigest()[:24]}"
        arrays[key] = data
        return key

    return msgspec.to_builtins(value, enc_hook=encode, str_keys=True, order=order)


def unpack(data: Any, kind: type[T], arrays: Arrays) -> T:
    def decode(_: type, key: Any) -> object:
        dtype, shape, _hash = str(key).split(":")
        return np.frombuffer(arrays[key], dtype).reshape([int(side) for side in shape.split("x")]).copy()

    return msgspec.convert(data, kind, dec_hook=decode, str_keys=True)


def take(world: World, order: Literal["sorted"] | None = None, skip: Collection[str] = ()) -> Snapshot:
    """Leaves out cells' handles, which hold nothing, and the components of the mods in `skip`."""
    entities: dict[int, dict[str, Any]] = {}
    arrays: Arrays = {}
    for kind, name in world.rules.components.items():
        mod, dot, _ = name.partition(".")
        rows: tuple[tuple[int, object], ...] = () if mod in skip else world.query(kind)
        for entity, component in rows:
            try:
                entities.setdefault(entity, {})[name] = pack(component, arrays, order)
            except TypeError as error:
                if not dot:
                    raise
                raise ModError(mod, f"in component {kind.__name__}: {error}") from error
    return Snapshot(world.frame, world.last_entity, dict(sorted(entities.items())), arrays)


def digest(world: World) -> str:
    snapshot = take(world, order="sorted")
    state = msgspec.json.encode([snapshot.last_entity, list(snapshot.entities.items())], order="sorted")
    return hashlib.sha256(state).hexdigest()


def fill(world: World, snapshot: Snapshot, handles: Callable[[dict[type, Any]], Iterable[object]]) -> None:
    """Put a snapshot into an empty world. `handles` makes the cells from the board's components."""
    kinds = {name: kind for kind, name in world.rules.components.items()}
    entities: dict[int, dict[type, Any]] = {
        entity: {kinds[name]: unpack(data, kinds[name], snapshot.arrays) for name, data in parts.items()}
        for entity, parts in snapshot.entities.items()
    }
    cells = world.geometry.cells
    world.spawn_each(handles(entities[cells + 1]))
    # esper numbers entities itself, so the gaps are made again, to keep every number as it was.
    for entity in range(cells + 1, snapshot.last_entity + 1):
        Entities.spawn(world)
        if entity not in entities:
            world.despawn(entity)
    for entity, parts in entities.items():
        for component in parts.values():
            world.add(entity, component)
    world.clock = world.single(Clock)


def without(snapshot: Snapshot, mods: set[str]) -> Snapshot:
    """The same state with nothing left of these mods: no component of theirs, and nothing they spawned."""
    entities = {
        entity: {name: data for name, data in parts.items() if name.partition(".")[0] not in mods}
        for entity, parts in snapshot.entities.items()
        if parts.get("SpawnedBy", {}).get("mod") not in mods
    }
    return Snapshot(snapshot.frame, snapshot.last_entity, entities, snapshot.arrays)
