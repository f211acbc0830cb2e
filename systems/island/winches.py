"""A winch holds the nearest drawbridge down for as long as someone stands on it."""

from collections.abc import Iterator

from components.core.world import Look, Player, Position
from components.island.ground import Ground
from components.island.ways import Deck
from components.island.winches import Span, Winch, WinchHeld, WinchLetGo
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.patches import patches_of
from systems.core.system import System
from systems.core.world import World
from systems.island.ways import is_awash

WINCH, SPAN = "winch", "span"


class Winching(System):
    """A winch that is under water is jammed."""

    def process(self, world: World) -> None:
        standing = {place.cell: player for player, _, place in world.query(Player, Position)}
        winches, has_turned = world.query(Winch, Position), False
        for _, winch, place in winches:
            is_held = place.cell in standing and not is_awash(world, place.cell)
            if is_held != winch.is_held:
                winch.is_held, has_turned = is_held, True
                world.emit(WinchHeld(standing[place.cell], place.cell) if is_held else WinchLetGo(place.cell))
        if has_turned:
            _move_decks(world, [winch for _, winch, _ in winches])


def _move_decks(world: World, winches: list[Winch]) -> None:
    held = {cell: winch.height for winch in winches if winch.is_held for cell in winch.span}
    for cell in sorted({cell for winch in winches for cell in winch.span}):
        if cell in held:
            world.add(world.cell_entity(cell), Deck(held[cell]))
        elif world.has(world.cell_entity(cell), Deck):
            world.remove(world.cell_entity(cell), Deck)


def _rig(world: World) -> None:
    """A bridge lies level with the highest ground that it touches."""
    geometry, heights, bridges = world.geometry, world.single(Ground).heights, list(spans_of(world))
    if not bridges:
        return
    for _, winch, place in world.query(Winch, Position):
        winch.span = min(bridges, key=lambda span: min(geometry.distance(place.cell, it) for it in span))
        winch.height = int(heights[geometry.within(winch.span, 1)].max())


def spans_of(world: World) -> Iterator[list[int]]:
    """The cells of each bridge. Spans that touch are one."""
    return patches_of(world.geometry, (place.cell for _, _, place in world.query(Span, Position)))


def setup(mod: Mod) -> None:
    mod.add_component(Winch, Span)
    mod.add_thing(WINCH, lambda world, cell: world.spawn(Winch([], 0), Position(cell), Look(WINCH)))
    mod.add_thing(SPAN, lambda world, cell: world.spawn(Span(), Position(cell)))
    mod.on_start(_rig)
    mod.add_system(Winching, name="duo:winching", after="movement")
    mod.add_sound(WinchHeld, "winch_down")
    mod.add_sound(WinchLetGo, "winch_up")


FEATURE = Feature(
    "duo:winches",
    setup,
    order=270,
    on_request=True,
    needs=("duo:roles",),
    tip=Tip(
        WINCH, "Winches", "Stand on one to hold its bridge down. Step off, and whoever is on it falls in."
    ),
)
