"""What a share code says of the mods that it was made with, so that another copy of one is noticed."""

import dataclasses
import hashlib

import msgspec

from components.core.world import Look, Position, SpawnedBy
from game.engine.mode import Recipe
from game.engine.seeds import to_letters
from systems.core.packing import pack
from systems.core.world import World

LETTERS = 4
VERSION_LETTERS = 24


def made_with(world: World) -> tuple[str, ...]:
    """The fingerprint of a world at its start, and then each mod's version. Empty with no mods."""
    versions = [version[:VERSION_LETTERS] for version in world.start.mods.values()]
    return (_fingerprint(world), *versions) if versions else ()


def difference(recipe: Recipe, world: World) -> str:
    """How a world at its start differs from what its code was made of; empty if it does not."""
    if not (recipe.made_with and recipe.mods):
        return ""
    fingerprint, *versions = recipe.made_with
    changes = [
        f"mod '{mod.name}' was {_shown(was)}, and is now {world.rules.versions[mod.name]}"
        for mod, was in zip(recipe.mods, versions, strict=False)
        if not world.rules.has_version(mod.name, was, VERSION_LETTERS)
    ]
    noun, cause = recipe.mode.noun, "; ".join(changes)
    if fingerprint != _fingerprint(world):
        mods = " or ".join(f"'{mod.name}'" for mod in recipe.mods)
        cause = cause or f"mod {mods} has been edited, or is not the same mod"
        return f"This is not the {noun} that the code was made from: {cause}"
    return f"This {noun} starts as the code's did, but may play differently: {cause}" if cause else ""


def _fingerprint(world: World) -> str:
    """Codes hold it for ever, so it leaves out whatever a later release or a tidier mod could change for
    no effect: the order of entities, the names in a mod's code, looks, and the game's own unused fields."""
    rows = world.rows.current
    ground = getattr(rows, dataclasses.fields(rows)[0].name)  # heights or colours, as the mods left them
    facts: list[object] = [world.geometry.width, ground.tolist()]
    facts += [(thing.kind, int(thing.cell)) for thing in world.start.things]
    for kind, name in world.rules.components.items():
        is_a_mods = name.partition(".")[0] in world.rules.versions and "." in name
        rows_of_kind: tuple[tuple[int, object], ...] = () if kind in (Look, SpawnedBy) else world.query(kind)
        for entity, component in rows_of_kind:
            is_cell = entity <= world.geometry.cells
            if is_a_mods or is_cell or kind is Position or world.has(entity, SpawnedBy):
                place = int(world.cell_of(entity)) if is_cell or world.has(entity, Position) else None
                facts.append((place, _values(component) if is_a_mods else (name, _set_fields(component))))
    encoded = sorted(msgspec.json.encode(fact, order="sorted") for fact in facts)
    digest = hashlib.sha256(b"\n".join(encoded)).digest()
    return to_letters(int.from_bytes(digest) % 32**LETTERS, LETTERS)


def _values(component: object) -> list[object]:
    return list(_fields(component).values())


def _set_fields(component: object) -> dict[str, object]:
    assert dataclasses.is_dataclass(component)
    defaults = {field.name: field.default for field in dataclasses.fields(component)}
    return {name: it for name, it in _fields(component).items() if it not in (defaults[name], [], {})}


def _fields(component: object) -> dict[str, object]:
    assert dataclasses.is_dataclass(component)
    names = (field.name for field in dataclasses.fields(component))
    return {name: pack(getattr(component, name), {}, "sorted") for name in names}


def _shown(version: str) -> str:
    """It is a stranger's text."""
    return "".join(filter(str.isprintable, version[:VERSION_LETTERS]))
