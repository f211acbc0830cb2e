"""A duel as sets of cells in bits, on which a move takes microseconds."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from components.flood_it.duel import Waters
from systems.core.bitboard import Spreader, to_bits
from systems.core.geometry import Geometry
from systems.core.world import World
from systems.flood_it.duel import IDLE_LIMIT, colour_of, turn_of

NEARER, IN_HAND = 4, 1
"""What a tile is worth to whoever is nearer to it, and what more once it is flooded."""


class Position(NamedTuple):
    """As the player whose turn it is sees it."""

    own: int
    other: int
    own_colour: int
    other_colour: int
    idle_moves: int = 0


def position_of(world: World) -> Position:
    waters, seat = world.single(Waters), turn_of(world)
    own, other = (to_bits(waters.owners == it) for it in (seat, 1 - seat))
    return Position(own, other, colour_of(world, seat), colour_of(world, 1 - seat), waters.idle_moves)


@dataclass(frozen=True)
class Board:
    """What no move changes. It is plain data, for the worker."""

    everywhere: int
    by_colour: tuple[int, ...]
    spread: Spreader
    spread_in_colour: Spreader

    @classmethod
    def of(cls, geometry: Geometry, tiles: Ints, colours: int) -> "Board":
        by_colour = tuple(to_bits(tiles == colour) for colour in range(colours))
        is_alike = tiles[geometry.neighbours] == tiles[:, None]
        alike = np.where(is_alike, geometry.neighbours, np.arange(geometry.cells)[:, None])
        return cls((1 << geometry.cells) - 1, by_colour, geometry.spread, Spreader(alike))

    def moves(self, position: Position) -> dict[int, Position]:
        """Where each allowed colour leads."""
        own, other, own_colour, other_colour, idle_moves = position
        shore, moves = self.spread(own) & ~(own | other), {}
        for colour, cells in enumerate(self.by_colour):
            if colour not in (own_colour, other_colour):
                taken = self.whole_patches(shore & cells)
                idle = 0 if taken else idle_moves + 1
                moves[colour] = Position(other, own | taken, other_colour, colour, idle)
        return moves

    def lead(self, position: Position) -> int:
        """By how much the player to move is ahead, if each tile goes to whoever is fewer moves from it."""
        own, other = own_edge, other_edge = position.own, position.other
        dry, nearer = self.everywhere ^ own ^ other, 0
        while own_edge or other_edge:
            own_edge = self.whole_patches(self.spread(own_edge) & dry)
            other_edge = self.whole_patches(self.spread(other_edge) & dry)
            nearer += own_edge.bit_count() - other_edge.bit_count()
            dry &= ~(own_edge | other_edge)
        in_hand = own.bit_count() - other.bit_count()
        return NEARER * (nearer + in_hand) + IN_HAND * in_hand

    def margin(self, position: Position) -> int | None:
        """By how many tiles the player to move has won, or lost; None if the duel goes on."""
        dry = self.everywhere ^ position.own ^ position.other
        own, other = self._reach(position.own, dry), self._reach(position.other, dry)
        safe = (own & ~other).bit_count(), (other & ~own).bit_count()
        is_decided = not own & other or 2 * max(safe) > self.everywhere.bit_length()
        return safe[0] - safe[1] if is_decided or position.idle_moves >= IDLE_LIMIT else None

    def whole_patches(self, cells: int) -> int:
        """With all that joins them in their colours."""
        while cells and (grown := self.spread_in_colour(cells)) != cells:
            cells = grown
        return cells

    def _reach(self, water: int, dry: int) -> int:
        while (grown := self.spread(water) & dry | water) != water:
            water = grown
        return water
