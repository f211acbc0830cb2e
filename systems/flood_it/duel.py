"""A duel: two waters flood one board in turn, and the one with more tiles wins."""

import numpy as np

from components.core.arrays import Bools
from components.core.events import Action
from components.core.start import PLAYER
from components.core.teams import Member, Outcome
from components.core.world import Player
from components.flood_it.duel import NOBODY, Waters
from components.flood_it.painting import Absorbed, Tiles
from systems.core.errors import InputError
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World

SEATS = (0, 1)
IDLE_LIMIT = 6
"""This many moves in a row that take nothing end the duel. Nobody can be forced to make two running."""


class Pouring(System):
    def process(self, world: World) -> None:
        for action in world.events(Action):
            seat = world.get(action.player, Player).index
            if action.name.isdecimal() and may_pour(world, seat, int(action.name)):
                _pour(world, seat, int(action.name))


class Judging(System):
    """The duel ends as soon as no move could change who wins it."""

    def process(self, world: World) -> None:
        if world.status != "playing":
            return
        waters, safe = world.single(Waters), safe_tiles(world)
        counts = [int(it.sum()) for it in safe]
        is_decided = 2 * max(counts) > world.geometry.cells or sum(counts) == world.geometry.cells
        if is_decided or waters.idle_moves >= IDLE_LIMIT:
            for seat in SEATS:
                _flood(world, seat, safe[seat], colour_of(world, seat))
            _finish(world, counts)


def turn_of(world: World) -> int:
    return world.single(Tiles).moves % len(SEATS)


def colour_of(world: World, seat: int) -> int:
    return int(world.single(Tiles).colours[world.start.cells_of(PLAYER)[seat]])


def may_pour(world: World, seat: int, colour: int) -> bool:
    is_free = all(colour != colour_of(world, it) for it in SEATS)
    return world.status == "playing" and seat == turn_of(world) and is_free


def taken_by(world: World, seat: int, colour: int) -> Bools:
    """The tiles that a player would gain by pouring a colour."""
    owners = world.single(Waters).owners
    return _reached(world, owners == seat, (owners == NOBODY) & (world.single(Tiles).colours == colour))


def safe_tiles(world: World) -> list[Bools]:
    """By player: their water, and the dry tiles that it has walled off from the other's."""
    owners = world.single(Waters).owners
    reached = [_reached(world, owners == seat, owners == NOBODY) for seat in SEATS]
    return [(owners == seat) | (reached[seat] & ~reached[1 - seat]) for seat in SEATS]


def _reached(world: World, water: Bools, through: Bools) -> Bools:
    left, edge = through.copy(), np.flatnonzero(water)
    while edge.size:
        around = world.geometry.neighbours[edge]
        edge = np.unique(around[left[around]])
        left[edge] = False
    return through & ~left


def _pour(world: World, seat: int, colour: int) -> None:
    waters, taken = world.single(Waters), taken_by(world, seat, colour)
    _flood(world, seat, taken, colour)
    waters.idle_moves = 0 if taken.any() else waters.idle_moves + 1
    world.single(Tiles).moves += 1
    world.emit(Absorbed(colour, np.flatnonzero(taken).tolist()))


def _flood(world: World, seat: int, gained: Bools, colour: int) -> None:
    tiles, owners = world.single(Tiles), world.single(Waters).owners
    owners[gained], tiles.region[gained] = seat, True
    tiles.colours[owners == seat] = colour


def _finish(world: World, counts: list[int]) -> None:
    """A draw is lost by both, as a dead heat is."""
    players = {it.index: player for player, it in world.query(Player)}
    for seat in SEATS:
        if counts[seat] <= counts[1 - seat]:
            world.lose("A draw." if counts[0] == counts[1] else "Fewer tiles.", players[seat])
    if counts[0] != counts[1]:
        world.win(players[counts.index(max(counts))])


def _line_up(world: World) -> None:
    springs, tiles = world.start.cells_of(PLAYER), world.single(Tiles)
    if len(springs) != len(SEATS):
        raise InputError("a duel's rules need a board with two springs")
    world.add(world.board, Waters(np.full(world.geometry.cells, NOBODY, np.int8)))
    world.add(world.query(Player)[1][0], Member(world.spawn(Outcome())))
    for seat, spring in enumerate(springs):
        colour = int(tiles.colours[spring])
        _flood(world, seat, np.arange(world.geometry.cells) == spring, colour)
        _flood(world, seat, taken_by(world, seat, colour), colour)


def setup(mod: Mod) -> None:
    mod.add_component(Tiles, Waters)
    mod.add_thing(PLAYER, lambda world, cell: world.spawn(Player(len(world.query(Player)))))
    mod.add_score(lambda world, team: world.single(Tiles).moves)
    mod.add_system(Pouring, name="duel:pouring", phase="moves")
    mod.add_system(Judging, name="duel:judging", phase="results")
    mod.on_start(_line_up)


FEATURE = Feature("duel:waters", setup, order=90, on_request=True, replaces=("painting", "judging"))
