"""Who plays which player. None of it reaches the run, which is the same however people sit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.computer import Computer
from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.worker import Worker


class Device(NamedTuple):
    """A controller, or the keys that a scheme gives to one player."""

    is_pad: bool
    number: int


@dataclass(frozen=True)
class Seat:
    name: str
    about: str
    sprite: str
    lacks: tuple[str, ...] = ()  # actions that are of no use in it


@dataclass(frozen=True)
class StandIn:
    """Who takes the seat that no second person has."""

    id: str
    name: str
    about: str
    sprite: str
    computer: Callable[[Match, int, Worker], Computer] | None = None  # with none, the one person plays both
    assists: bool = False


@dataclass(frozen=True)
class Table:
    """What a game for two offers to those who sit down to it."""

    id: str
    title: str
    choice: str  # what picking a seat is called
    seats: tuple[Seat, Seat]
    stand_ins: tuple[StandIn, ...]
    usual: str
    """The stand-in that is offered first."""
    left_to_right: tuple[int, int] = (0, 1)

    def stand_in(self, name: str) -> StandIn:
        return next(it for it in self.stand_ins if it.id == name)


@dataclass(frozen=True)
class Seating:
    stand_in: str
    people: tuple[Device | None, ...] = (None, None)
    """By player."""
    with_pointer: Device | None = None
    """Of whoever sat down by a click."""

    @property
    def taken(self) -> list[int]:
        return [player for player, device in enumerate(self.people) if device]

    @property
    def is_alone(self) -> bool:
        return len(self.taken) == 1

    @property
    def empty_seat(self) -> int | None:
        return self.people.index(None) if None in self.people else None

    @property
    def key_sets(self) -> list[int]:
        """By player. Whoever is on a controller also has the keys that are left, in case it is pulled out."""
        left = [number for number in range(len(self.people)) if Device(False, number) not in self.people]
        return [it.number if it and not it.is_pad else left.pop(0) for it in self.people]

    @property
    def pointed(self) -> int:
        """The player who follows clicks: by choice, whoever has the first keys, which lie nearest."""
        if self.is_alone:
            return self.taken[0]
        return self.people.index(self.with_pointer) if self.with_pointer else self.key_sets.index(0)

    def player_at(self, device: Device) -> int | None:
        """For one person, every device is theirs."""
        if self.is_alone:
            return self.taken[0]
        if device in self.people:
            return self.people.index(device)
        return None if device.is_pad else self.key_sets.index(device.number)

    def with_person(self, device: Device, player: int) -> "Seating":
        """Someone who is seated changes places. A newcomer takes that seat if it is free, or else any."""
        people = list(self.people)
        if device in people:
            old = people.index(device)
            people[old], people[player] = people[player], device
        elif (empty := self.empty_seat) is not None:
            people[empty if people[player] else player] = device
        return replace(self, people=tuple(people))

    def without(self, device: Device) -> "Seating":
        people = tuple(None if it == device else it for it in self.people)
        return Seating(self.stand_in, people, None if self.with_pointer == device else self.with_pointer)

    def taken_up_on(self, device: Device) -> "Seating":
        """The one person has gone over to this."""
        return Seating(self.stand_in, tuple(it and device for it in self.people))


@dataclass(frozen=True)
class Resumed:
    """A game under way, in which it matters who takes which seat."""

    standings: tuple[str, ...]
    """What each player has so far."""
    opponent: Opponent | None

    @property
    def own_seat(self) -> int | None:
        """If one person was playing."""
        return 1 - self.opponent.player if self.opponent else None

    def fits(self, seating: Seating) -> bool:
        if not self.opponent:
            return not seating.is_alone
        return seating.taken == [self.own_seat] and seating.stand_in == self.opponent.level
