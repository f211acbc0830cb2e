"""What a world's components say about stepping, as plain data."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import is_
from typing import cast

from components.island.hazards import Deadly
from components.island.ways import Blocked, Link, StepCost, Unsafe
from systems.core.world import World
from systems.island.hazards import deadly_cells
from systems.island.ways import links_of


@dataclass(frozen=True)
class Ways:
    """What the components of a world say about stepping."""

    shut: tuple[int, ...] = ()  # blocked, unsafe or deadly
    links: tuple[tuple[int, int], ...] = ()
    costs: tuple[tuple[int, int], ...] = ()  # a cell, and its frames
    deadly: tuple[int, ...] = ()

    @cached_property
    def checksum(self) -> int:
        """The hash of whole numbers is the same in every process."""
        return hash((self.shut, self.links, self.costs, self.deadly))

    @cached_property
    def without_shut(self) -> "Ways":
        return Ways((), self.links, self.costs)

    def __hash__(self) -> int:
        return self.checksum


OPEN = Ways()


def ways_of(world: World) -> Ways:
    """It is the same object for as long as nothing changes."""
    fixed, deadly = _lasting_ways(world), tuple(sorted(deadly_cells(world))) if world.query(Deadly) else ()
    if not deadly:
        return fixed
    basis, ways = world.caches.get("ways with hazards", (None, OPEN))
    if basis is not fixed or ways.deadly != deadly:
        ways = replace(fixed, shut=tuple(sorted({*fixed.shut, *deadly})), deadly=deadly)
        world.caches["ways with hazards"] = fixed, ways
    return cast(Ways, ways)


def _lasting_ways(world: World) -> Ways:
    """Those that change only when a component is attached or detached."""
    rows = world.query(Blocked), world.query(Unsafe), world.query(Link), world.query(StepCost)
    if not any(rows):
        return OPEN
    if not all(map(is_, rows, world.caches.get("ways", [[None]])[0])):
        cells = world.geometry.cells
        shut = sorted({entity - 1 for entity, _ in (*rows[0], *rows[1]) if entity <= cells})
        costs = tuple((entity - 1, int(cost.frames)) for entity, cost in rows[3] if entity <= cells)
        world.caches["ways"] = rows, Ways(tuple(shut), tuple(sorted(links_of(world).items())), costs)
    ways: Ways = world.caches["ways"][1]
    return ways
