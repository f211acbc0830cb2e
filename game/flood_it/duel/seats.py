"""Who sits where. Any key or click moves for whoever's turn it is, so nobody has to sit down first."""

from game.engine.contest import Opponent
from game.engine.seating import Device, Seating
from game.flood_it.duel.standing import NAMES

FRIENDS = Seating("", (Device(True, 0), Device(True, 1)))
"""Where there are two controllers, each has a seat of its own."""


def seating_for(opponent: Opponent | None) -> Seating:
    if not opponent:
        return FRIENDS
    return Seating(opponent.level).with_person(Device(False, 0), 1 - opponent.player)


def opponent_in(seating: Seating) -> Opponent | None:
    return None if seating.empty_seat is None else Opponent(seating.empty_seat, seating.stand_in)


def swapped(seating: Seating) -> Seating:
    return Seating(seating.stand_in, seating.people[::-1])


def name_of(seat: int, opponent: Opponent | None) -> str:
    if not opponent:
        return NAMES[seat]
    return f"{opponent.level.title()} computer" if seat == opponent.player else "You"
