"""The suit: worn until its key opens it, or the water catches its wearer. It is good for one swim."""

from components.core.events import Burst, Notice, Refused
from components.core.teams import Absent
from components.core.world import Look, Player, Position
from components.island.movement import Stepped, Swimming
from components.island.rescue import Aboard
from components.island.roles import Role
from components.island.scuba import AirLow, Dived, SuitTaken
from components.island.suit import SwimGear
from systems.core.declarations import Card, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.seconds import seconds_in
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.gear_keys import add_swim_action
from systems.island.ways import is_awash

WARNING_FRAMES = 2 * FRAMES_PER_SECOND


class SuitOpening(System):
    def process(self, world: World) -> None:
        for player in world.actions("swim"):
            gear = world.find(player, SwimGear)
            if gear and not gear.is_open:
                _open(world, player, gear)
            else:
                lack = "Find a suit first" if wears_suits(world, player) else "Only the diver swims"
                world.emit(Refused(player, "Already swimming" if gear else lack))


class SuitAir(System):
    """It runs after the moves, so that a step out of the water's way in the last frame keeps the suit."""

    def process(self, world: World) -> None:
        for player, _, gear in world.query(Player, SwimGear):
            if not gear.is_open and _is_caught(world, player):
                _open(world, player, gear)
            if gear.is_open:
                _breathe(world, player, gear)


def _open(world: World, player: int, gear: SwimGear) -> None:
    if world.status == "playing" and not world.has(player, Aboard) and not world.has(player, Absent):
        gear.is_open = True
        world.add(player, Swimming())
        world.emit(Dived(player))


def _breathe(world: World, player: int, gear: SwimGear) -> None:
    gear.frames -= 1
    if gear.frames == WARNING_FRAMES and world.status == "playing":
        world.emit(AirLow(player))
    elif gear.frames <= 0:
        world.remove(player, SwimGear)
        world.remove(player, Swimming)


def _is_caught(world: World, player: int) -> bool:
    return is_awash(world, world.cell_of(player)) and not world.has(player, Swimming)


def wears_suits(world: World, player: int) -> bool:
    role = world.find(player, Role)
    return not role or role.wears_suits


def _put_on(world: World, event: Stepped) -> None:
    if not wears_suits(world, event.player):
        return
    for suit, gear, place in world.query(SwimGear, Position):
        if place.cell == event.cell and not world.has(suit, Player) and not world.has(event.player, SwimGear):
            world.despawn(suit)
            world.add(event.player, gear)
            world.emit(SuitTaken(event.player))
            world.emit(Burst(event.cell, "sparkle"))
            world.emit(Notice(f"A suit, for one swim of {gear.frames // FRAMES_PER_SECOND} seconds"))


def full_suit(world: World) -> SwimGear:
    return SwimGear(world.setting("seconds", FEATURE.id) * FRAMES_PER_SECOND)


def _put(world: World, cell: int) -> None:
    world.spawn(full_suit(world), Position(cell), Look("suit"))


def _card(world: World, player: int) -> Card | None:
    gear = world.find(player, SwimGear)
    if not gear:
        return Card("No suit", action="swim") if wears_suits(world, player) else None
    seconds = f"{seconds_in(gear.frames)} s"
    if not gear.is_open:
        return Card("Suit", seconds, action="swim")
    left = gear.frames / full_suit(world).frames
    return Card("Air", seconds, left, gear.frames <= WARNING_FRAMES, "swim")


def setup(mod: Mod) -> None:
    mod.add_component(SwimGear)
    mod.add_thing("suit", _put)
    mod.add_system(SuitOpening, name="wild:suit_opening", before="movement")
    mod.add_system(SuitAir, name="wild:suit_air", before="drowning")
    mod.on(Stepped, _put_on)
    add_swim_action(mod)
    mod.add_setting("seconds", 5, low=1, high=600)
    mod.add_player_card(_card)
    mod.add_sound(SuitTaken, "suit")
    mod.add_sound(Dived, "dive")
    mod.add_sound(AirLow, "air_low")


FEATURE = Feature(
    "wild:suit",
    setup,
    order=220,
    on_request=True,
    replaces=("scuba",),
    tip=Tip(
        "suit",
        "The suit",
        "One short swim. Open it with its key; it opens by itself if the water catches you.",
    ),
)
