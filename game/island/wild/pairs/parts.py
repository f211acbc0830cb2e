"""Who walks which part of a design. The backbone is the engineer's, and the diver joins it from a spur."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from game.island.wild.design import Design, Edge

DIVER, ENGINEER = 0, 1
BOTH = (DIVER, ENGINEER)


@dataclass
class Post:
    """A winch: in which district it stands, for which bridge, and who holds it."""

    district: int
    edge: Edge
    holder: int


@dataclass
class Parts:
    design: Design
    arm: list[int]  # from the diver's start to the district in which the two meet
    goers: dict[int, tuple[int, ...]] = field(default_factory=dict)  # for each side trip
    posts: list[Post] = field(default_factory=list)
    engine: int = -1  # its district

    @property
    def trunk(self) -> list[int]:
        """What both walk, from where they meet."""
        backbone = self.design.backbone
        return backbone[backbone.index(self.arm[-1]) :]

    def way_of(self, player: int) -> list[int]:
        """Without its side trips."""
        return self.design.backbone if player == ENGINEER else [*self.arm[:-1], *self.trunk]

    def visits_of(self, player: int) -> list[int]:
        return [district for hub in self.way_of(player) for district in self._trips_from(hub, player)]

    def own_edges(self, player: int) -> list[Edge]:
        """Those of their way before the two meet."""
        way = self.way_of(player)
        return [self.design.edge(*it) for it in pairwise(way[: way.index(self.arm[-1]) + 1])]

    def _trips_from(self, hub: int, player: int) -> Iterator[int]:
        yield hub
        for spur, its in self.design.spurs.items():
            if its == hub and player in self.goers.get(spur, ()):
                yield from (*self._trips_from(spur, player), hub)
