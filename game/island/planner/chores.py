"""What two players have to do on an island, as the planner learns it from components."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from components.core.world import Player, Position
from components.island.engines import Heavy
from components.island.floundering import Floundering
from components.island.ground import Ground
from components.island.roles import Role
from components.island.winches import Winch
from game.island.planner.waves import FAR
from systems.core.bitboard import bits_of
from systems.core.geometry import Geometry
from systems.core.world import World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell
from systems.island.ways import is_awash

Agendas = tuple[list[int], list[int]]
"""For each player, the cells of the gear and the pieces that they take, in order."""


class Winched(NamedTuple):
    winch: int
    span: tuple[int, ...]
    height: int
    landings: int  # a bit for the bank at each end
    holders: tuple[int, ...] = (0, 1)  # the players who will


class Plight(NamedTuple):
    player: int
    last_frame: int  # in which they can still be pulled out


@dataclass(frozen=True)
class Chores:
    pieces: list[int]
    heavy: int  # a bit for each of their cells that takes both
    helicopter: int
    bridges: list[Winched]
    plights: list[Plight]

    @classmethod
    def of(cls, world: World) -> "Chores":
        winches = [(it, at) for _, it, at in world.query(Winch, Position) if it.span]
        return cls(
            sorted(set(pieces_left(world))),
            bits_of(place.cell for _, _, place in world.query(Heavy, Position)),
            helicopter_cell(world),
            [Winched(at.cell, tuple(it.span), it.height, _landings(world, it)) for it, at in winches],
            list(_plights(world)),
        )


def has_crew(world: World) -> bool:
    return len(world.query(Player, Role)) == 2


def packed(agendas: Agendas, geometry: Geometry) -> list[int]:
    """As a par's `solution` keeps them: the second player's cells are counted on from the board's last."""
    return [player * geometry.cells + cell for player, agenda in enumerate(agendas) for cell in agenda]


def unpacked(solution: Sequence[int], geometry: Geometry) -> Agendas:
    board = geometry.cells
    return [it for it in solution if it < board], [it - board for it in solution if it >= board]


def _plights(world: World) -> Iterator[Plight]:
    """One who starts in the water is not caught until the first frame, so the quickest rescue must do."""
    for entity, player, place in world.query(Player, Position):
        if struggle := world.find(entity, Floundering):
            yield Plight(player.index, world.frame + struggle.frames_left - 1)
        elif is_awash(world, place.cell) and not world.frame:
            yield Plight(player.index, FAR)


def _landings(world: World, winch: Winch) -> int:
    """At each end of a span, the highest ground; of equals, that which lies straight on."""
    geometry, heights, span = world.geometry, world.single(Ground).heights, set(winch.span)
    landings = []
    for end in (cell for cell in winch.span if len(span.intersection(geometry.around(cell))) < 2):
        around = geometry.neighbours[end].tolist()
        behind = around[len(around) // 2 :] + around[: len(around) // 2]
        pairs = zip(around, behind, strict=True)
        banks = sorted((-heights.item(it), back not in span, it) for it, back in pairs if it not in span)
        landings += [bank[-1] for bank in banks[: 2 if len(span) == 1 else 1]]
    return bits_of(landings or (it for it in geometry.within(span, 1).tolist() if it not in span))
