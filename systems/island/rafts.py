"""A raft lies where it is until the water reaches it. Step on to sail; it stays where you leave it."""

from components.core.teams import Absent
from components.core.world import Look, Player, Position
from components.island.movement import Stepped, Swimming
from components.island.rafts import Embarked, Sailing
from components.island.ways import Vessel
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.ways import is_awash


class Floating(System):
    """The water may lift a raft with someone on it, or leave it aground."""

    def process(self, world: World) -> None:
        if any(map(world.query, (Vessel, Sailing))):
            for player, _ in world.query(Player):
                _board_or_leave(world, player)


def _sail(world: World, event: Stepped) -> None:
    if not world.has(event.player, Player):
        return
    raft = _raft_afloat_at(world, event.origin) if world.has(event.player, Sailing) else None
    is_open_water = is_awash(world, event.cell) and _raft_afloat_at(world, event.cell) is None
    if raft is not None and is_open_water:
        passengers = [it for it, _, place in world.query(Sailing, Position) if place.cell == event.origin]
        for entity in (raft, *passengers):
            world.get(entity, Position).cell = event.cell
    _board_or_leave(world, event.player)


def _board_or_leave(world: World, player: int) -> None:
    raft, was_sailing = _raft_afloat_at(world, world.cell_of(player)), world.find(player, Sailing)
    if raft is None or world.has(player, Absent):
        if was_sailing:
            world.remove(player, Sailing)
            world.remove(player, Swimming)
    elif was_sailing:
        was_sailing.vessel = raft
    else:
        world.add(player, Sailing(raft))
        world.add(player, Swimming())
        world.emit(Embarked(player))


def _raft_afloat_at(world: World, cell: int) -> int | None:
    if not is_awash(world, cell):
        return None
    return next((raft for raft, _, place in world.query(Vessel, Position) if place.cell == cell), None)


def put_raft(world: World, cell: int) -> None:
    world.spawn(Vessel(), Position(cell), Look("raft", 1.3))


def setup(mod: Mod) -> None:
    mod.add_component(Sailing)
    mod.add_thing("raft", put_raft)
    mod.add_system(Floating, name="wild:floating", after="flooding")
    mod.on(Stepped, _sail)
    mod.add_sound(Embarked, "raft")


FEATURE = Feature(
    "wild:rafts",
    setup,
    order=240,
    on_request=True,
    comes_with_mods=True,
    tip=Tip(
        "raft", "Rafts", "One floats when the water reaches it. Step on to sail. It stays where you leave it."
    ),
)
