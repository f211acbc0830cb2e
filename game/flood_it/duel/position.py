"""A duel as sets of cells in bits, on which a move takes microseconds.

A *reach* is a stack of such sets in one number: the cells that are no move away, those within one, within
two, and so on, if a move could take every colour at once.
"""

from functools import reduce
from operator import or_
from typing import NamedTuple

from components.core.arrays import Ints
from components.flood_it.duel import Waters
from systems.core.bitboard import to_bits
from systems.core.geometry import Geometry
from systems.core.world import World
from systems.flood_it.duel import IDLE_LIMIT, colour_of, turn_of

NEARER, IN_HAND = 4, 1
"""What a tile is worth to whoever is nearer to it, and what more once it is flooded."""


class Position(NamedTuple):
    """As the player whose turn it is sees it."""

    own: int
    other: int
    own_reach: int
    other_reach: int
    own_colour: int
    other_colour: int
    idle_moves: int = 0

    def mover_tiles(self) -> int:
        """Of the player whose move led here."""
        return self.other.bit_count()


class BarePosition(NamedTuple):
    """A position less what the board can work out: small enough to send to the worker."""

    own: int
    other: int
    own_colour: int
    other_colour: int
    idle_moves: int = 0

    @classmethod
    def of(cls, world: World) -> "BarePosition":
        waters, seat = world.single(Waters), turn_of(world)
        own, other = (to_bits(waters.owners == it) for it in (seat, 1 - seat))
        return cls(own, other, colour_of(world, seat), colour_of(world, 1 - seat), waters.idle_moves)


class Board:
    """What no move changes."""

    def __init__(self, geometry: Geometry, tiles: Ints, colours: int) -> None:
        self.cells, self._everywhere, self._spread = (
            geometry.cells,
            (1 << geometry.cells) - 1,
            geometry.spread,
        )
        self._by_colour = [to_bits(tiles == colour) for colour in range(colours)]
        self._patch_at, self._reach_at = _patches(geometry, tiles.tolist())

    def position(self, standing: BarePosition) -> Position:
        """Each water takes in the whole of any patch that it has a part of."""
        (own, own_reach), (other, other_reach) = (self._grown(0, 0, it) for it in standing[:2])
        return Position(own, other, own_reach, other_reach, *standing[2:])

    def moves(self, position: Position) -> dict[int, Position]:
        """Where each allowed colour leads."""
        own, other, own_reach, other_reach, own_colour, other_colour, idle_moves = position
        shore, moves = own_reach >> self.cells & (self._everywhere ^ own ^ other), {}
        for colour, cells in enumerate(self._by_colour):
            if colour not in (own_colour, other_colour):
                water, reach = self._grown(own, own_reach, shore & cells)
                idle = 0 if water != own else idle_moves + 1
                moves[colour] = Position(other, water, other_reach, reach, other_colour, colour, idle)
        return moves

    def lead(self, position: Position) -> int:
        """By how much the player to move is ahead, if each tile goes to whoever is fewer moves from it.

        A way through the other's water misleads nobody, since the other is nearer to all that lies beyond.
        """
        own, other = position.own_reach, position.other_reach
        either = own | other
        first_reached = either ^ (either & either << self.cells)
        nearer = (first_reached & own).bit_count() - (first_reached & other).bit_count()
        return NEARER * nearer + IN_HAND * (position.own.bit_count() - position.other.bit_count())

    def margin(self, position: Position) -> int | None:
        """By how many tiles the player to move has won, or lost; None if the duel goes on."""
        dry = self._everywhere ^ position.own ^ position.other
        own, other = self._open_to(position.own, dry), self._open_to(position.other, dry)
        safe = (own & ~other).bit_count(), (other & ~own).bit_count()
        is_decided = not own & other or 2 * max(safe) > self.cells
        return safe[0] - safe[1] if is_decided or position.idle_moves >= IDLE_LIMIT else None

    def _grown(self, water: int, reach: int, cells: int) -> tuple[int, int]:
        while cells:
            cell = cells.bit_length() - 1
            water |= self._patch_at[cell]
            reach |= self._reach_at[cell]
            cells &= ~water
        return water, reach

    def _open_to(self, water: int, dry: int) -> int:
        while (grown := self._spread(water) & dry | water) != water:
            water = grown
        return water


def _patches(geometry: Geometry, tiles: list[int]) -> tuple[list[int], list[int]]:
    """For each cell, the patch of one colour that it is in, and the reach of that."""
    neighbours, numbers = geometry.neighbours.tolist(), [-1] * len(tiles)
    members: list[list[int]] = []
    for first in (cell for cell in range(len(tiles)) if numbers[cell] < 0):
        numbers[first] = len(members)
        members.append([first])
        for cell in members[-1]:
            for other in neighbours[cell]:
                if numbers[other] < 0 and tiles[other] == tiles[cell]:
                    numbers[other] = numbers[first]
                    members[-1].append(other)
    near = [{numbers[it] for cell in cells for it in (cell, *neighbours[cell])} for cells in members]
    patches = within = reaches = [sum(1 << cell for cell in cells) for cells in members]
    shift = 0
    while (farther := [reduce(or_, map(within.__getitem__, its)) for its in near]) != within:
        within, shift = farther, shift + len(tiles)
        reaches = [reach | cells << shift for reach, cells in zip(reaches, within, strict=True)]
    return [patches[it] for it in numbers], [reaches[it] for it in numbers]
