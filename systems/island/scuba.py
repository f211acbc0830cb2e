"""Scuba: a suit lies on the island for each player, good for one swim."""

from components.core.events import Burst, Notice, Refused
from components.core.world import Look, Player, Position
from components.island.drowning import Drowned
from components.island.ground import Ground
from components.island.movement import Swimming
from components.island.rescue import Aboard
from components.island.scuba import AirLow, Dived, Diver, Suit, SuitTaken
from systems.core.declarations import Card, Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.seconds import seconds_in
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.gear_keys import add_swim_action
from systems.island.ground import free_land
from systems.island.ways import is_awash

WARNING_FRAMES = 3 * FRAMES_PER_SECOND


class Scuba(System):
    def process(self, world: World) -> None:
        for player in world.actions("swim"):
            if world.status == "playing" and not world.has(player, Aboard):
                _dive(world, player, world.get(player, Diver))


class Air(System):
    def process(self, world: World) -> None:
        for player, diver in world.query(Diver):
            if diver.air and Dived(player) not in world.events(Dived):
                _breathe(world, player, diver)


class SuitPickup(System):
    def process(self, world: World) -> None:
        for player, diver, position in world.query(Diver, Position):
            for suit, _, place in world.query(Suit, Position):
                if place.cell == position.cell and not diver.has_suit:
                    diver.has_suit = True
                    world.despawn(suit)
                    world.emit(SuitTaken(player))
                    world.emit(Burst(place.cell, "sparkle"))
                    world.emit(Notice(f"Scuba suit: good for one swim of {world.setting('seconds')} seconds"))


def _dive(world: World, player: int, diver: Diver) -> None:
    if not diver.has_suit:
        world.emit(Refused(player, "Already swimming" if diver.air else "Find a scuba suit first"))
        return
    diver.has_suit = False
    diver.air += world.setting("seconds") * FRAMES_PER_SECOND
    world.add(player, Swimming())
    world.emit(Dived(player))


def _breathe(world: World, player: int, diver: Diver) -> None:
    diver.air -= 1
    if diver.air == WARNING_FRAMES and world.status == "playing":
        world.emit(AirLow(player))
        world.emit(Notice("Air is running out. Get to land!", urgent=True))
    elif not diver.air:
        world.remove(player, Swimming)
        cell = world.cell_of(player)
        is_helpless = is_awash(world, cell) and not world.has(player, Swimming)
        if is_helpless and world.status == "playing":
            world.emit(Drowned(player))
            world.emit(Burst(cell, "splash"))
            world.lose("The air ran out.", player)


def _lay_out_suits(world: World) -> None:
    heights = world.single(Ground).heights
    size = world.geometry.width - 1
    for player, _, position in world.query(Player, Position):
        world.add(player, Diver())
        # A detour worth weighing: neither underfoot nor across the island, and not the first to flood.
        away = world.geometry.distances(position.cell)
        places = free_land(world, (away >= size // 8) & (away <= size // 3) & (heights * 3 >= heights.max()))
        if len(places):
            world.spawn(Suit(), Position(world.random.cell(places)), Look("suit", 0.9))


def _card(world: World, player: int) -> Card:
    diver = world.get(player, Diver)
    if not diver.air:
        return Card("Scuba", "ready" if diver.has_suit else "no suit", action="swim")
    left = diver.air / (world.setting("seconds") * FRAMES_PER_SECOND)
    seconds = seconds_in(diver.air)
    return Card("Air", f"{seconds} s", min(left, 1.0), diver.air <= WARNING_FRAMES, "swim")


def _can_still_swim(world: World) -> bool:
    if any(diver.has_suit or diver.air for _, diver in world.query(Diver)):
        return True
    flooded = world.single(Ground).flooded
    return any(not flooded[place.cell] for _, _, place in world.query(Suit, Position))


def setup(mod: Mod) -> None:
    mod.add_component(Diver, Suit)
    mod.add_system(Scuba, name="scuba", before="movement")
    mod.add_system(SuitPickup, name="suit_pickup", after="pickup")
    mod.add_system(Air, name="air", before="drowning")
    mod.on_start(_lay_out_suits)
    add_swim_action(mod)
    mod.add_setting("seconds", 8, low=1)
    mod.add_player_card(_card)
    mod.add_lifeline(_can_still_swim, "a scuba suit")
    mod.add_sound(SuitTaken, "suit")
    mod.add_sound(Dived, "dive")
    mod.add_sound(AirLow, "air_low")


FEATURE = Feature(
    "scuba",
    setup,
    order=100,
    switch=Option(
        True,
        "Scuba",
        help="A suit lies on the island. With it you can swim for 8 seconds and fetch a sunken piece.",
    ),
    tip=Tip("suit", "Swim", "Pick up the suit, then press its key for 8 seconds in the water."),
)
