"""The players whom the water or a hazard is about to catch, or has caught."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from components.core.teams import Absent
from components.core.world import Player, Position
from components.island.floundering import Floundering
from components.island.movement import Swimming
from components.island.rescue import Aboard
from components.island.scuba import Diver
from components.island.suit import SwimGear
from game.island.almanac import Almanac
from game.island.bridges import bridges_of, next_turn
from game.island.planner.forecast import NEVER, hazards_ahead
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.pulling_out import FEATURE as PULLING_OUT
from systems.island.ways import deck_at, vessel_at

HAZARD_WARNING = FRAMES_PER_SECOND


@dataclass(frozen=True)
class Threat:
    """A player whom the water or a hazard is about to catch, or has caught."""

    player: int  # the entity
    frames: int
    is_caught: bool
    suit_action: str = ""
    can_be_pulled: bool = False  # out of the water, by a partner
    is_hazard: bool = False


def hazards_near(world: World, almanac: Almanac | None) -> dict[int, int]:
    return hazards_ahead(world, almanac.forecast if almanac else None, HAZARD_WARNING)


def threats(world: World, almanac: Almanac | None) -> Iterator[Threat]:
    if world.status != "playing":
        return
    hazards = hazards_near(world, almanac)
    for entity, _, place in world.query(Player, Position):
        if struggle := world.find(entity, Floundering):
            yield Threat(entity, struggle.frames_left, is_caught=True, can_be_pulled=_has_a_rescuer(world))
        elif place.cell in hazards and not (world.has(entity, Aboard) or world.has(entity, Absent)):
            yield Threat(entity, hazards[place.cell], is_caught=False, is_hazard=True)
        elif (
            almanac
            and (frames := _frames_until_wet(world, almanac, place.cell)) > 0
            and _is_exposed(world, entity)
        ):
            yield Threat(entity, frames, is_caught=False, suit_action=_suit_action(world, entity))


def _frames_until_wet(world: World, almanac: Almanac, cell: int) -> int:
    """0 if the next rise spares whoever stands there. On a deck, they are dry until the bridge closes."""
    now = world.frame
    bridge = next((it for it in bridges_of(world) if cell in it.cells and deck_at(world, cell)), None)
    if not bridge:
        return almanac.forecast.next_frame(cell, now, wet=True) - now if almanac.doomed(now)[cell] else 0
    closes = next_turn(almanac, replace(bridge, winches=bridge.held_winches(world)), now, usable=False)
    wet = NEVER if closes == NEVER else almanac.forecast.next_frame(cell, closes, wet=True)
    return wet - now if wet <= almanac.warned_until(now) else 0


def _has_a_rescuer(world: World) -> bool:
    return PULLING_OUT.id in world.rules.settings and len(world.query(Floundering)) < len(world.query(Player))


def _is_exposed(world: World, player: int) -> bool:
    is_safe = world.has(player, Swimming) or world.has(player, Aboard)
    return not is_safe and vessel_at(world, world.cell_of(player)) is None


def _suit_action(world: World, player: int) -> str:
    gear, diver = world.find(player, SwimGear), world.find(player, Diver)
    return gear.action if gear else "swim" if diver and diver.has_suit else ""
