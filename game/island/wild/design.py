"""What an island is about, before it has any heights: a tour of its districts, and what bars the way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import TypeAlias

from game.island.wild.districts import COUNT, Districts
from systems.core.random import Random, shuffled

TOURS_TRIED = 4

Edge: TypeAlias = tuple[int, int]
"""Two districts, in the order in which the tour first takes them."""


class DraftError(Exception):
    """This draft has no room for what it needs, so another is tried."""


class Form(Enum):
    HILL = auto()
    TERRACE = auto()
    VALLEY = auto()
    ISLET = auto()


class Passage(Enum):
    ROAD = auto()  # closes soon after its last use
    BAR = auto()  # is open only at an ebb
    BRIDGE = auto()  # a road that has closed already, and so needs the kit
    SWIM = auto()
    SAIL = auto()
    INLAND = auto()  # within one valley, or between terraces by a ramp or a drop
    STEP = auto()  # a cliff that needs the kit
    ROCKFALL = auto()
    LIFT = auto()  # a raft at the foot of the last cliff
    DRAWBRIDGE = auto()  # is down while a winch is held


class Flood(Enum):
    """How the sea gets into a valley."""

    DASH = auto()  # through a gap, just after the tour has left
    DAM = auto()  # through a gap, before the tour has left
    DIG = auto()  # only when it is let in


@dataclass
class Design:
    backbone: list[int]  # from the start to the helicopter
    spurs: dict[int, int]  # each is visited from its hub, which may be a spur too, there and back
    forms: dict[int, Form]
    passages: dict[Edge, Passage]
    is_gentle: bool = False  # gear lies where it is needed, and nothing is made to mislead
    radius: float = 7.0
    channel: float = 3.0
    valleys: list[tuple[list[int], Flood]] = field(default_factory=list)
    gear: list[tuple[str, int]] = field(default_factory=list)  # a thing, and its district
    pieces: list[int] = field(default_factory=list)  # their districts
    sunken: list[Edge] = field(default_factory=list)  # a piece lies in the water beside each of these
    perches: list[int] = field(
        default_factory=list
    )  # districts whose piece lasts long after its way has shut
    second_start: int | None = None  # the district of a second player

    @property
    def visits(self) -> list[int]:
        return [district for hub in self.backbone for district in self._trips_from(hub)]

    @property
    def dead_ends(self) -> list[int]:
        return [spur for spur in self.spurs if spur not in self.spurs.values()]

    def edge(self, a: int, b: int) -> Edge:
        return (a, b) if (a, b) in self.passages else (b, a)

    def valley_of(self, district: int) -> list[int]:
        return next((group for group, _ in self.valleys if district in group), [])

    def _trips_from(self, hub: int) -> Iterator[int]:
        yield hub
        for spur in (spur for spur, its in self.spurs.items() if its == hub):
            yield from (*self._trips_from(spur), hub)


def toured(
    districts: Districts, form: Form, passage: Passage, length: int, most_spurs: int, random: Random
) -> Design:
    """A winding way through `length` districts, with others as side trips: the longest of a few."""
    designs = []
    for start in shuffled(list(range(COUNT)), random)[:TOURS_TRIED]:
        if backbone := next(_paths(districts, [start], length, random), None):
            spurs = _spurs(districts, backbone, most_spurs, random)
            edges = [*pairwise(backbone), *((hub, spur) for spur, hub in spurs.items())]
            designs.append(
                Design(backbone, spurs, dict.fromkeys(range(COUNT), form), dict.fromkeys(edges, passage))
            )
    if not designs:
        raise DraftError
    return max(designs, key=lambda it: districts.length_of(it.visits))


def _paths(districts: Districts, path: list[int], length: int, random: Random) -> Iterator[list[int]]:
    if len(path) == length:
        yield path
        return
    for onward in shuffled([it for it in districts.neighbours[path[-1]] if it not in path], random):
        yield from _paths(districts, [*path, onward], length, random)


def _spurs(districts: Districts, backbone: list[int], most: int, random: Random) -> dict[int, int]:
    """Each hangs from its furthest neighbour, since a short tour is over before the sea has done much."""
    spurs: dict[int, int] = {}
    for spur in 2 * shuffled([it for it in range(COUNT) if it not in backbone], random):
        hubs = [hub for hub in (*backbone[:-1], *spurs) if hub in districts.neighbours[spur]]
        if hubs and len(spurs) < most and spur not in spurs:
            spurs[spur] = max(hubs, key=districts.apart[spur].__getitem__)
    return spurs
