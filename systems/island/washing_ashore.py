"""Whoever drowns is washed ashore a little later. Whoever is cut off need not wait for that."""

import numpy as np

from components.core.arrays import Bools
from components.core.events import Burst, Notice
from components.core.teams import Absent
from components.core.world import Player, Position
from components.island.drowning import Drowned
from components.island.ground import FOOT, Ground
from components.island.movement import Swimming, Walker
from components.island.suit import SwimGear
from components.island.washing_ashore import Buoyant, WashedAshore
from components.island.water_rise import Tide
from components.island.ways import Blocked, Climber, Unsafe
from systems.core.declarations import Card, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.seconds import seconds_in
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.hazards import deadly_cells
from systems.island.names import name_of
from systems.island.rescue import helicopter_cell

FREEBOARD = 2
"""Feet above the water, of the shore and of its way to the helicopter, so that it is not lost at once."""


class Drifting(System):
    def process(self, world: World) -> None:
        adrift = [player for player, body in world.query(Buoyant) if body.frames_adrift]
        for player in world.in_turn(adrift) if adrift and world.status == "playing" else ():
            body = world.get(player, Buoyant)
            body.frames_adrift -= 1
            if not body.frames_adrift:
                _land(world, player)
        for player in world.actions("swim"):
            if world.status == "playing" and _is_stranded(world, player, _mainland(world, player, 0)):
                world.emit(Drowned(player))
                world.emit(Burst(world.cell_of(player), "splash"))


def _go_under(world: World, event: Drowned) -> None:
    if body := world.find(event.player, Buoyant):
        body.frames_adrift = world.setting("frames")
        world.add(event.player, Absent())
        world.get(event.player, Walker).queue.clear()
        world.emit(Notice(f"The sea has {name_of(world, event.player)}", urgent=True))


def _land(world: World, player: int) -> None:
    """On the nearest shore; of several, the one nearest to the helicopter."""
    place, geometry = world.get(player, Position), world.geometry
    shores = np.flatnonzero(_mainland(world, player, FREEBOARD))
    for origin in (place.cell, helicopter_cell(world)):
        away = geometry.distances(origin)[shores]
        shores = shores[away == away.min()]
    place.cell = world.random.cell(shores)
    world.remove(player, Absent)
    world.emit(WashedAshore(player))
    world.emit(Burst(place.cell, "splash"))


def _is_stranded(world: World, player: int, mainland: Bools) -> bool:
    """On dry land with no suit, and no way to walk to the helicopter."""
    here = world.cell_of(player)
    can_swim = world.has(player, SwimGear) or world.has(player, Swimming)
    return not (can_swim or mainland[here] or world.single(Ground).flooded[here])


def _mainland(world: World, player: int, freeboard: int) -> Bools:
    """The cells from which they could walk to the helicopter."""
    ground, neighbours = world.single(Ground), world.geometry.by_direction
    is_firm, shut = ~ground.flooded, [*world.query(Blocked)]
    if freeboard:
        is_firm &= ground.heights >= (world.single(Tide).level + freeboard) * FOOT
        is_firm[list(deadly_cells(world))] = False
    for entity, _ in (*shut, *world.query(Unsafe)) if freeboard else shut:
        is_firm[world.cell_of(entity)] = False
    climber = world.find(player, Climber)
    can_step = is_firm & (
        ground.heights[neighbours] - ground.heights <= (climber.feet * FOOT if climber else np.inf)
    )
    reached = np.zeros_like(is_firm)
    reached[helicopter_cell(world)] = True
    while (fresh := (can_step & reached[neighbours]).any(axis=0) & ~reached).any():
        reached |= fresh
    return reached


def _make_buoyant(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Buoyant())


def _card(world: World, player: int) -> Card | None:
    if world.status != "playing":
        return None
    if frames := world.get(player, Buoyant).frames_adrift:
        seconds = seconds_in(frames)
        return Card("Ashore in", f"{seconds} s", frames / world.setting("frames"), urgent=True)
    ground, name = world.single(Ground), f"mainland of {player}"
    asked = ground.revision, ground.water_mark, bool(ground.moved), world.query(Blocked)
    if world.caches.get(name, (None,))[0] != asked:
        world.caches[name] = asked, _mainland(world, player, 0)
    if _is_stranded(world, player, world.caches[name][1]):
        return Card("Cut off", "swim for it", urgent=True, action="swim")
    return None


def setup(mod: Mod) -> None:
    mod.add_component(Buoyant)
    mod.add_component(Absent, stacks=True)
    mod.add_system(Drifting, name="race:drifting", before="wild:suit_opening")
    mod.on_start(_make_buoyant)
    mod.on(Drowned, _go_under)
    mod.add_setting("frames", 3 * FRAMES_PER_SECOND, low=1, high=3600)
    mod.add_player_card(_card)
    mod.add_sound(WashedAshore, "castaway")


FEATURE = Feature(
    "race:washing_ashore",
    setup,
    order=280,
    on_request=True,
    needs=("wild:floundering", "wild:suit"),
    tip=Tip(
        "icon_lifebelt",
        "Washed ashore",
        "Drown, and you lose your piece and 3 seconds. Cut off? The suit's key gets that over with.",
    ),
)
