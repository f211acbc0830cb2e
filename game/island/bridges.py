"""An island's drawbridges, and when the sea puts each out of use."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from components.core.world import Position
from components.island.ground import FOOT, Ground
from components.island.winches import Span, Winch
from game.island.almanac import Almanac
from game.island.planner.forecast import NEVER
from systems.core.world import World
from systems.island.winches import spans_of


@dataclass(frozen=True)
class Bridge:
    cells: tuple[int, ...]
    height: int  # of its deck, in sixtieths of a foot
    winches: tuple[int, ...]  # their cells; in the editor there may be none yet

    @property
    def middle(self) -> int:
        return self.cells[len(self.cells) // 2]

    def held_winches(self, world: World) -> tuple[int, ...]:
        held = (place.cell for _, winch, place in world.query(Winch, Position) if winch.is_held)
        return tuple(cell for cell in held if cell in self.winches)


def bridges_of(world: World) -> tuple[Bridge, ...]:
    if not world.query(Span):
        return ()
    if world.caches.get("bridges", (None,))[0] != world.revision:
        world.caches["bridges"] = world.revision, tuple(_bridges(world))
    found: tuple[Bridge, ...] = world.caches["bridges"][1]
    return found


def _bridges(world: World) -> Iterator[Bridge]:
    heights = world.single(Ground).heights
    for cells in spans_of(world):
        own = {at.cell: it.height for _, it, at in world.query(Winch, Position) if it.span == cells}
        highest_bank = int(heights[world.geometry.within(cells, 1)].max())
        yield Bridge(tuple(cells), max(own.values(), default=highest_bank), tuple(own))


def next_turn(almanac: Almanac, bridge: Bridge, now: int, *, usable: bool) -> int:
    """The next frame in which it can be lowered and crossed, or else cannot: `now` if so, or NEVER."""
    turns = _turns(almanac, bridge)
    if _is_usable(almanac, bridge, now) == usable:
        return now
    return next((frame for frame, is_usable in turns if frame > now and is_usable == usable), NEVER)


@lru_cache(maxsize=16)
def _turns(almanac: Almanac, bridge: Bridge) -> list[tuple[int, bool]]:
    flips = (frame for cell in (*bridge.cells, *bridge.winches) for frame in almanac.forecast.flips(cell))
    frames = sorted({*flips, *(frame for frame, _ in almanac.tide)})
    return [(frame, _is_usable(almanac, bridge, frame)) for frame in frames]


def _is_usable(almanac: Almanac, bridge: Bridge, frame: int) -> bool:
    def is_wet(cell: int) -> bool:
        return almanac.forecast.next_frame(cell, frame, wet=True) == frame

    is_covered = almanac.level_at(frame) * FOOT > bridge.height and any(map(is_wet, bridge.cells))
    return not is_covered and not all(map(is_wet, bridge.winches))
