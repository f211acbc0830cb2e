"""A world as plain data, and back again."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from components.core import Clock
from systems.core.entities import Entities
from systems.core.errors import ModError
from systems.core.packing import Arrays, as_loaded, pack, unpack
from systems.core.world import World


@dataclass(frozen=True)
class Snapshot:
    frame: int
    last_entity: int
    entities: dict[int, dict[str, Any]]
    arrays: Arrays


def take(world: World, order: Literal["sorted"] | None = None, skip: Collection[str] = ()) -> Snapshot:
    """Leaves out cells' handles, which hold nothing, and the components of the mods in `skip`."""
    entities: dict[int, dict[str, Any]] = {}
    arrays: Arrays = {}
    problems: dict[str, str] = {}
    for kind, name in world.rules.components.items():
        mod, dot, _ = name.partition(".")
        rows: tuple[tuple[int, object], ...] = () if mod in skip else world.query(kind)
        for entity, component in rows:
            try:
                # A mod may have put anything in any field, and it is better to hear now than at loading.
                checked = as_loaded(component) if world.rules.versions and not skip else component
            except TypeError as error:
                problems[str(error)] = mod if dot else next(reversed(world.rules.versions))
            else:
                entities.setdefault(entity, {})[name] = pack(checked, arrays, order)
    if problems:
        raise ModError(next(reversed(problems.values())), "; ".join(reversed(problems)))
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
