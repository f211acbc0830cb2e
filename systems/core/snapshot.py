"""A world as plain data, and back again."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import msgspec

from components.core.world import Look, Position, SpawnedBy
from systems.core.errors import ModError
from systems.core.packing import Arrays, as_loaded, pack, unpack
from systems.core.stacks import ANY_MOD, Entry
from systems.core.world import World

PackedStack: TypeAlias = list[tuple[str, Any]]
"""Each source, with its component. The last one's is left out, as it is among the entity's own."""
STAND_IN_SPRITE = "orb"


@dataclass(frozen=True)
class Snapshot:
    frame: int
    last_entity: int
    entities: dict[int, dict[str, Any]]
    stacks: dict[int, dict[str, PackedStack]]
    arrays: Arrays


def take(world: World, order: Literal["sorted"] | None = None, skip: Collection[str] = ()) -> Snapshot:
    """Leaves out cells' handles, which hold nothing, and the components of the mods in `skip`."""
    entities: dict[int, dict[str, Any]] = {}
    stacks: dict[int, dict[str, PackedStack]] = {}
    arrays: Arrays = {}
    problems: dict[str, str] = {}
    for kind, name in world.rules.components.items():
        mod, dot, _ = name.partition(".")
        rows: tuple[tuple[int, object], ...] = () if mod in skip else world.query(kind)
        if not (components := [component for _, component in rows]):
            continue
        try:
            # A mod may have put anything in any field, and it is better to hear now than at loading.
            checked = as_loaded(components) if world.rules.rule_mods and not skip else components
        except TypeError as error:
            problems[str(error)] = mod if dot else world.rules.rule_mods[-1]
            continue
        for (entity, _), data in zip(rows, pack(checked, arrays, order), strict=True):
            entities.setdefault(entity, {})[name] = data
            if entity in world.stacks and (stack := world.stacks[entity].get(kind)):
                covered = [(entry.source, pack(entry.component, arrays, order)) for entry in stack[:-1]]
                stacks.setdefault(entity, {})[name] = [*covered, (stack[-1].source, None)]
    if problems:
        raise ModError(next(reversed(problems.values())), "; ".join(reversed(problems)))
    return Snapshot(world.frame, world.last_entity, dict(sorted(entities.items())), stacks, arrays)


def digest(world: World) -> str:
    """Of every attached component. Who attached it is left out, so that recorded digests stay true."""
    snapshot = take(world, order="sorted")
    state = msgspec.json.encode([snapshot.last_entity, list(snapshot.entities.items())], order="sorted")
    return hashlib.sha256(state).hexdigest()


def fill(world: World, snapshot: Snapshot) -> None:
    kinds = {name: kind for kind, name in world.rules.components.items()}
    world.clear(
        (entity for entity in snapshot.entities if entity <= snapshot.last_entity), snapshot.last_entity
    )
    for entity, parts in snapshot.entities.items():
        for name, data in parts.items():
            kind = kinds[name]
            component: object = unpack(data, kind, snapshot.arrays)
            if isinstance(component, Position):
                world.cell_entity(component.cell)
            world.attach(entity, component)
            if stack := snapshot.stacks.get(entity, {}).get(name):
                covered = [Entry(source, unpack(it, kind, snapshot.arrays)) for source, it in stack[:-1]]
                world.set_stack(entity, kind, [*covered, Entry(stack[-1][0], component)])


def without(snapshot: Snapshot, mods: Collection[str], sprites: Collection[str]) -> Snapshot:
    """The same state with nothing left that these mods spawned, declared or attached, nor their sprites."""
    entities: dict[int, dict[str, Any]] = {}
    stacks: dict[int, dict[str, PackedStack]] = {}

    def redrawn(name: str, data: Any) -> Any:
        return (
            data | {"sprite": STAND_IN_SPRITE}
            if name == Look.SAVED_AS and data["sprite"] in sprites
            else data
        )

    for entity, parts in snapshot.entities.items():
        if parts.get(SpawnedBy.SAVED_AS, {}).get("mod") in mods:
            continue
        entities[entity] = {}
        for name, data in parts.items():
            recorded = snapshot.stacks.get(entity, {}).get(name)
            stack = [*recorded[:-1], (recorded[-1][0], data)] if recorded else [("", data)]
            kept = [(source, redrawn(name, it)) for source, it in stack if source not in (*mods, ANY_MOD)]
            if kept and name.partition(".")[0] not in mods:
                entities[entity][name] = kept[-1][1]
                if recorded:
                    stacks.setdefault(entity, {})[name] = [*kept[:-1], (kept[-1][0], None)]
    return replace(snapshot, entities=entities, stacks=stacks)
